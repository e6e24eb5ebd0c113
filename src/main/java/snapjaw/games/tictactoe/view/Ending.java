package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.store.Result;
import snapjaw.store.Standing;
import snapjaw.ui.Arcade;
import snapjaw.ui.Job;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.ResultCard;

/** What follows a game's last move: it is recorded at once, and cheered once the winning line has been drawn. */
final class Ending {
    private static final Duration BEFORE_CHEER = Duration.millis(700);
    private static final Duration BEFORE_CROWN = Duration.millis(1400);
    private static final Duration ANNOUNCEMENT = Duration.millis(1100);

    private final Arcade arcade;
    private final TableScreen screen;
    private final Supplier<Optional<Runnable>> climb;
    private Job cheering = Job.NONE;

    /** {@code climb} gives the way to the next opponent, if there is one. */
    Ending(Arcade arcade, TableScreen screen, Supplier<Optional<Runnable>> climb) {
        this.arcade = arcade;
        this.screen = screen;
        this.climb = climb;
    }

    void begin(Bout bout) {
        boolean counts = bout.count();
        boolean crowned =
                counts && Crowns.earnedBy(bout).filter(screen.shelf::award).isPresent();
        if (counts) {
            arcade.record(bout.results(), bout.replay());
        }
        cheering = screen.after(BEFORE_CHEER, () -> cheer(bout, crowned))::stop;
    }

    void cancel() {
        cheering.cancel();
        screen.desk.sumUp(List.of());
    }

    private void cheer(Bout bout, boolean crowned) {
        Setup setup = bout.setup();
        showRecord(bout);
        screen.announce(Status.of(bout), ANNOUNCEMENT);
        if (bout.winningSeat().isEmpty()) {
            arcade.audio().play("tictactoe/draw");
        } else {
            boolean beaten = setup.at(bout.winningSeat().getAsInt()).computer();
            arcade.audio().play(beaten ? "ui/lose" : "ui/win");
        }
        if (crowned) {
            cheering = screen.after(BEFORE_CROWN, () -> crown(setup))::stop;
        } else if (bout.isAssisted() && bout.computerLost()) {
            arcade.toast(Text.of("tictactoe.assisted"));
        }
    }

    private void crown(Setup setup) {
        ResultCard card = CrownCard.of(arcade, screen, setup);
        climb.get().ifPresent(card::next);
        // Esc leaves the card for the board, where the game can be reviewed.
        card.show().onEscape(screen.desk::focus);
        arcade.audio().play("ui/best");
    }

    /** Writes on the name plates how often each has beaten the other on this board, and sums up a finished game. */
    void showRecord(Bout bout) {
        Setup setup = bout.setup();
        Optional<Standing> record = arcade.store().results().headToHead(Shelf.GAME, setup.board()).stream()
                .filter(row -> row.player().equals(setup.left().name())
                        && row.opponent().equals(setup.right().nameInScores()))
                .findFirst();
        int wins = record.map(Standing::wins).orElse(0);
        int losses = record.map(Standing::losses).orElse(0);
        screen.arena.seat(setup.leftSeat()).showWins(wins);
        screen.arena.rival().showWins(losses);
        if (bout.isOver()) {
            Result result = bout.resultFor(setup.leftSeat(), setup.board());
            HBox tally = new HBox(
                    figure("won", wins),
                    figure("drawn", record.map(Standing::ties).orElse(0)),
                    figure("lost", losses));
            tally.getStyleClass().add("tally");
            screen.desk.sumUp(List.of(
                    Labels.of(Text.of("tictactoe.tally", Titles.name(setup.right())), "panel-title"),
                    tally,
                    Labels.of(
                            Text.of("tictactoe.tally.game", result.moves(), Text.clock(result.millis())),
                            "panel-text",
                            "centred")));
        }
    }

    private static Node figure(String key, int count) {
        return new VBox(
                Labels.of(String.valueOf(count), "tally-count"),
                Labels.of(Text.of("tictactoe.tally." + key), "caption"));
    }
}
