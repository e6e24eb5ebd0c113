package snapjaw.games.tictactoe.view;

import java.util.Optional;
import javafx.util.Duration;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Crowns;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.store.Standing;
import snapjaw.ui.Arcade;
import snapjaw.ui.Job;
import snapjaw.ui.Text;

/** What follows a game's last move: it is recorded at once, and cheered once the winning line has been drawn. */
final class Ending {
    private static final Duration BEFORE_CHEER = Duration.millis(700);
    private static final Duration ANNOUNCEMENT = Duration.millis(1100);

    private final Arcade arcade;
    private final TableScreen screen;
    private Job cheering = Job.NONE;

    Ending(Arcade arcade, TableScreen screen) {
        this.arcade = arcade;
        this.screen = screen;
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
    }

    private void cheer(Bout bout, boolean crowned) {
        Setup setup = bout.setup();
        showRecord(setup);
        screen.announce(Status.of(bout), ANNOUNCEMENT);
        if (bout.winningSeat().isEmpty()) {
            arcade.audio().play("tictactoe/draw");
        } else {
            boolean beaten = setup.at(bout.winningSeat().getAsInt()).computer();
            arcade.audio().play(beaten ? "ui/lose" : "ui/win");
        }
        if (crowned) {
            arcade.toast(Text.of("tictactoe.crowned", Titles.name(setup.right())));
        } else if (bout.isAssisted() && bout.computerLost()) {
            arcade.toast(Text.of("tictactoe.assisted"));
        }
    }

    /** Writes on the name plates how often each has beaten the other on this board. */
    void showRecord(Setup setup) {
        Optional<Standing> record = arcade.store().results().headToHead(Shelf.GAME, setup.board()).stream()
                .filter(row -> row.player().equals(setup.left().name())
                        && row.opponent().equals(setup.right().nameInScores()))
                .findFirst();
        screen.arena.seat(setup.leftSeat()).showWins(record.map(Standing::wins).orElse(0));
        screen.arena
                .seat(1 - setup.leftSeat())
                .showWins(record.map(Standing::losses).orElse(0));
    }
}
