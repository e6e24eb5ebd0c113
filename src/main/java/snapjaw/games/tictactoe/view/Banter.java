package snapjaw.games.tictactoe.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snapjaw.core.Outcome;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.Mood;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** What the characters say, and the computer's view of the game, which shows on both faces. */
final class Banter {
    private static final int LINES_AN_OCCASION = 2;
    private static final int LESSON_STONES = 4;

    /** The chance of the side to move, and the cells that the computer gives away as its next threats. */
    private record Glance(double chance, List<Integer> dangers) {}

    private final Screen screen;
    private final Arena arena;
    private final Map<String, Integer> timesSaid = new HashMap<>();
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
            arena.seat(0).say(Text.of("tictactoe.banter.start", Titles.name(setup.at(1))));
            arena.seat(1).say(Text.of("tictactoe.banter.reply", Titles.name(setup.at(0))));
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
        boolean playersTurn = !bout.toAct().computer();
        boolean warning = playersTurn && blurts(setup);
        if (playersTurn) {
            teachUltimate(position, setup);
        }
        judging = screen.inBackground(
                () -> new Glance(
                        minds.coach().verdict(position).chance(),
                        warning ? minds.tutor().dangers(position) : List.of()),
                glance -> react(setup, glance));
    }

    /** The two weakest give their threats away, except on the classic board, where there would be no game left. */
    private static boolean blurts(Setup setup) {
        return setup.right().animal().compareTo(Animal.MONKEY) <= 0
                && !setup.variant().equals(Variant.CLASSIC);
    }

    /** The three weakest spell out where their first moves send the player. */
    private void teachUltimate(Position position, Setup setup) {
        if (Integer.bitCount(position.playableBoards()) == 1
                && position.stoneCount() <= LESSON_STONES
                && setup.right().animal().compareTo(Animal.FROG) <= 0) {
            String place = Text.of("tictactoe.place." + Ultimate.square(position.lastMove()));
            arena.rival().say(Text.of("tictactoe.banter.sends", place));
        }
    }

    private void react(Setup setup, Glance glance) {
        arena.judge(glance.chance());
        arena.board().showDangers(glance.dangers());
        Mood mood = arena.rival().mood();
        if (!glance.dangers().isEmpty()) {
            arena.rival().say(line(setup.right().animal(), "warns", Titles.name(setup.left())));
        } else if (mood != remarkedOn && (mood == Mood.PLEASED || mood == Mood.WORRIED)) {
            remarkedOn = mood;
            say(setup, mood.id());
        }
    }

    void conclude(Bout bout) {
        Setup setup = bout.setup();
        arena.seat(0).hush();
        arena.seat(1).hush();
        if (bout.winningSeat().isEmpty()) {
            arena.rival().say(Text.of("tictactoe.banter.draw"));
        } else if (setup.right().computer()) {
            say(setup, bout.outcomeFor(setup.leftSeat()) == Outcome.WON ? "lost" : "won");
        } else {
            arena.seat(bout.winningSeat().getAsInt()).say(Text.of("tictactoe.banter.won"));
        }
    }

    /** An opponent has a few lines for each occasion, and takes them in turn. */
    void say(Setup setup, String occasion) {
        Animal speaker = setup.right().animal();
        int turn = (timesSaid.merge(speaker.id() + occasion, 1, Integer::sum) - 1) % LINES_AN_OCCASION;
        arena.rival().say(line(speaker, turn == 0 ? occasion : occasion + "." + (turn + 1), Titles.name(setup.left())));
    }
}
