package snapjaw.games.tictactoe.solver.search;

import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;

/** Proves forced wins against every defence. Use it on one thread. */
public interface Prover {
    /**
     * Whether a side can force a win in an unfinished position with at most this many more moves of
     * its own. True is always a proof. False is one too, unless the budget ran out.
     */
    boolean winsWithin(Position position, Side attacker, int moves, Budget budget);
}
