package snapjaw.bench;

import static snapjaw.bench.Waits.untilDrawn;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.io.FileUtils;
import snapjaw.Games;
import snapjaw.core.Outcome;
import snapjaw.shell.Lobby;
import snapjaw.store.Archive;
import snapjaw.store.Avatar;
import snapjaw.store.Store;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Screen;
import snapjaw.ui.Viewport;
import snapjaw.ui.scores.ScoreWindow;

/** Opening the lobby, the score window and the store with 100,000 results, in turns with the same for ten. */
final class LongHistory {
    private static final int WARM_UP_ROUNDS = 4;
    private static final int ROUNDS = 11;
    private static final int LEVELS_A_GAME = 72;
    private static final long MILLIS_BETWEEN_GAMES = 15 * 60_000;
    private static final List<String> GAME_IDS =
            Games.all().stream().map(Game::id).toList();

    private final Path folder;
    private final Arcade arcade;

    private LongHistory(Path folder, int results) {
        this.folder = folder;
        Store store = new Store(folder, System.err::println);
        store.transfer().merge(history(results));
        Arcade shared = Frames.WINDOW.open();
        arcade = CompletableFuture.supplyAsync(
                        () -> {
                            Arcade own = new Arcade(
                                    new Stage(),
                                    Viewport.WIDTH,
                                    Viewport.HEIGHT,
                                    store,
                                    shared.audio(),
                                    host -> new Lobby(host, Games.all()));
                            own.window().show();
                            return own;
                        },
                        Platform::runLater)
                .join();
    }

    static List<Row> measure() {
        try {
            Path home = Files.createTempDirectory("snapjaw-bench");
            LongHistory many = new LongHistory(home.resolve("many"), 100_000);
            LongHistory ten = new LongHistory(home.resolve("ten"), 10);
            List<Row> rows = List.of(
                    compare("history.lobby", many, ten, LongHistory::openLobby),
                    compare("history.scores", many, ten, LongHistory::openScores),
                    compare("history.store", many, ten, LongHistory::openStore));
            many.close();
            ten.close();
            FileUtils.deleteQuietly(home.toFile());
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Row compare(String name, LongHistory many, LongHistory ten, ToDoubleFunction<LongHistory> millis) {
        double[] ours = new double[ROUNDS];
        double[] baseline = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            ours[Math.max(0, round)] = millis.applyAsDouble(many);
            baseline[Math.max(0, round)] = millis.applyAsDouble(ten);
        }
        return Row.cost(name, Start.median(ours), Start.median(baseline), "ms");
    }

    /** Until the progress, the streak and the player's name are drawn. */
    private double openLobby() {
        double millis = untilDrawn(
                arcade::showLobby,
                () -> arcade.screen().isPresent()
                        && arcade.window().getScene().lookup("#lobby-players") != null
                        && arcade.window().getScene().lookup(".cabinet-progress") instanceof Label progress
                        && !progress.getText().isEmpty());
        untilDrawn(() -> arcade.show(new Blank(arcade)), () -> arcade.screen().isPresent());
        return millis;
    }

    private double openScores() {
        double millis = untilDrawn(() -> ScoreWindow.open(arcade, GAME_IDS, ScoreWindow.Page.SCORE), () -> true);
        untilDrawn(() -> Window.getWindows().getLast().hide(), () -> true);
        return millis;
    }

    /** Once a run, and behind the lobby's first frame: it checks every page of the file for damage. */
    private double openStore() {
        long start = System.nanoTime();
        try (Store store = new Store(folder, System.err::println)) {
            store.playerName();
            return (System.nanoTime() - start) / 1e6;
        }
    }

    private void close() {
        untilDrawn(arcade.window()::close, () -> true);
        arcade.store().close();
    }

    private static Archive history(int count) {
        Random random = new Random(1);
        List<Archive.Attempt> results = new ArrayList<>();
        long now = System.currentTimeMillis();
        for (int left = count; left > 0; left--) {
            results.add(new Archive.Attempt(
                    GAME_IDS.get(left % GAME_IDS.size()),
                    "level-" + random.nextInt(LEVELS_A_GAME),
                    random.nextBoolean() ? Outcome.WON : Outcome.LOST,
                    "",
                    random.nextInt(9000),
                    random.nextInt(4),
                    random.nextInt(90_000),
                    random.nextInt(200),
                    random.nextInt(10) == 0,
                    now - left * MILLIS_BETWEEN_GAMES,
                    null));
        }
        return new Archive(
                1,
                "Player",
                List.of(new Archive.Person("Player", Avatar.FROG, Map.of(), Map.of(), List.of(), results)));
    }

    /** Draws nothing, so that one window doesn't slow the other. */
    private static final class Blank extends Screen {
        Blank(Arcade arcade) {
            super(arcade, "lobby");
        }
    }
}
