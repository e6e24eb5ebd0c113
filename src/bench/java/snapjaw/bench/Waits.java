package snapjaw.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import snapjaw.Games;
import snapjaw.shell.Lobby;
import snapjaw.ui.Arcade;
import snapjaw.ui.FirstFrame;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.Screen;

/** How long a player waits for a screen. */
public final class Waits {
    private Waits() {}

    /** Each game's home and its last level, opened for the first time, against the lobby opened for the first time. */
    static List<Row> entering() {
        double lobby = untilShown(arcade -> new Lobby(arcade, Games.all()));
        List<Row> rows = new ArrayList<>();
        for (Game game : Games.all()) {
            rows.add(Row.cost("enter." + game.id(), untilShown(game::home), lobby, "ms"));
            PlayRequest last =
                    PlayRequest.of(List.copyOf(game.levels().keySet()).getLast(), 1);
            double level = untilShown(arcade -> game.prepare(last).apply(arcade));
            rows.add(Row.cost("enter." + game.id() + ".level", level, lobby, "ms"));
            double back = untilShown(arcade -> new Lobby(arcade, Games.all()));
            rows.add(Row.cost("enter.lobby.from." + game.id(), back, lobby, "ms"));
        }
        return rows;
    }

    private static double untilShown(Function<Arcade, Screen> screen) {
        Arcade arcade = Frames.WINDOW.open();
        return untilDrawn(
                () -> arcade.show(screen.apply(arcade)), () -> arcade.screen().isPresent());
    }

    /** Milliseconds from an action on the UI thread until the frame after {@code ready} is on the screen. */
    public static double untilDrawn(Runnable action, BooleanSupplier ready) {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            action.run();
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    if (ready.getAsBoolean()) {
                        stop();
                        FirstFrame.then(() -> drawn.complete(System.nanoTime()));
                    }
                }
            }.start();
        });
        return (drawn.join() - start) / 1e6;
    }
}
