package snapjaw.games.tictactoe.bout;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Coach;
import snapjaw.games.tictactoe.solver.Computer;
import snapjaw.games.tictactoe.solver.PuzzleJudge;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.Tutor;

/**
 * The engines for one board. Each is built on first use, and then kept with what it has learnt. Ask for them off the UI
 * thread.
 */
public final class Minds {
    private final Variant variant;
    private final SplittableRandom random;
    private @Nullable Coach coach;
    private @Nullable Computer computer;
    private @Nullable Rung computersRung;
    private @Nullable PuzzleJudge judge;
    private @Nullable Tutor tutor;

    public Minds(Variant variant, long seed) {
        this.variant = variant;
        this.random = new SplittableRandom(seed);
    }

    /** These engines if they fit the board, or else new ones. */
    public synchronized Minds forBoard(Variant board) {
        return board.equals(variant) ? this : new Minds(board, random.nextLong());
    }

    /** Lets go of the engines and their tables, which must not outlive the screen that used them. */
    public synchronized void release() {
        coach = null;
        computer = null;
        judge = null;
        tutor = null;
    }

    public synchronized Coach coach() {
        if (coach == null) {
            coach = new Coach(variant);
        }
        return coach;
    }

    public synchronized Computer computer(Rung rung) {
        if (computer == null || rung != computersRung) {
            computer = new Computer(variant, rung, random.split());
            computersRung = rung;
        }
        return computer;
    }

    public synchronized PuzzleJudge judge() {
        if (judge == null) {
            judge = new PuzzleJudge(variant);
        }
        return judge;
    }

    public synchronized Tutor tutor() {
        if (tutor == null) {
            tutor = new Tutor(variant);
        }
        return tutor;
    }
}
