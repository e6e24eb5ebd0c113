package snapjaw.games.tictactoe.view;

import java.util.List;
import snapjaw.core.Outcome;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.Mood;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** What the characters say, and the computer's view of the game, which shows on both faces. */
final class Banter {
    private final Screen screen;
    private final Arena arena;
    private Job judging = Job.NONE;

    /** A remark is made once, until there is cause for the other. */
    private Mood remarkedOn = Mood.CALM;

    Banter(Screen screen, Arena arena) {
        this.screen = screen;
        this.arena = arena;
    }

    static String line(Animal speaker, String occasion, String listener) {
        return Text.of("tictactoe." + speaker.id() + "." + occasion, listener);
    }

    void greet(Setup setup) {
        remarkedOn = Mood.CALM;
        if (setup.right().computer()) {
            say(setup, "hello");
        } else {
            arena.seat(0).say(Text.of("tictactoe.banter.start", setup.at(1).name()));
            arena.seat(1).say(Text.of("tictactoe.banter.reply", setup.at(0).name()));
        }
    }

    /** Two people get no verdict: it would tell them what they haven't seen for themselves. */
    void follow(Bout bout, Minds minds) {
        judging.cancel();
        Setup setup = bout.setup();
        Position position = bout.match().position();
        if (bout.isOver() || !setup.right().computer() || bout.match().phase() != Match.Phase.PLAY) {
            return;
        }
        judging = screen.inBackground(() -> minds.coach().review(List.of(position)), review -> {
            arena.judge(review.verdicts().getFirst().chance());
            Mood mood = arena.seat(1 - setup.leftSeat()).mood();
            if (mood != remarkedOn && (mood == Mood.PLEASED || mood == Mood.WORRIED)) {
                remarkedOn = mood;
                say(setup, mood.id());
            }
        });
    }

    void conclude(Bout bout) {
        Setup setup = bout.setup();
        arena.seat(0).hush();
        arena.seat(1).hush();
        if (bout.winningSeat().isEmpty()) {
            arena.seat(1 - setup.leftSeat()).say(Text.of("tictactoe.banter.draw"));
        } else if (setup.right().computer()) {
            say(setup, bout.outcomeFor(setup.leftSeat()) == Outcome.WON ? "lost" : "won");
        } else {
            arena.seat(bout.winningSeat().getAsInt()).say(Text.of("tictactoe.banter.won"));
        }
    }

    private void say(Setup setup, String occasion) {
        arena.seat(1 - setup.leftSeat())
                .say(line(setup.right().animal(), occasion, setup.left().name()));
    }
}
