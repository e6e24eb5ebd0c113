package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.function.Consumer;
import javafx.util.Duration;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.ui.Job;

/** Has the computer think, off the UI thread, and takes a moment over it even when it needn't. */
final class Opponent {
    private static final long THINKING_MILLIS = 1200;
    private static final long PAUSE_MILLIS = 550;

    /** A move may use one of this many parts of the clock, so the computer's never runs out. */
    private static final int SHARES_OF_THE_CLOCK = 30;

    private final TableScreen screen;
    private Job thinking = Job.NONE;

    Opponent(TableScreen screen) {
        this.screen = screen;
    }

    void think(Bout bout, Minds minds, Consumer<List<Move>> act) {
        stop();
        screen.arena.rival().ponder(true);
        Match match = bout.match();
        Rung rung = bout.toAct().animal().rung().orElseThrow();
        long share = bout.millisLeft(match.seatToAct()).orElse(Long.MAX_VALUE) / SHARES_OF_THE_CLOCK;
        long due = System.nanoTime() / 1_000_000 + Math.min(PAUSE_MILLIS, share);
        thinking =
                screen.inBackground(() -> minds.computer(rung).act(match, Math.min(THINKING_MILLIS, share)), moves -> {
                    Duration rest = Duration.millis((double) Math.max(1, due - System.nanoTime() / 1_000_000));
                    thinking = screen.after(rest, () -> act.accept(moves))::stop;
                });
    }

    void stop() {
        thinking.cancel();
        screen.arena.rival().ponder(false);
    }
}
