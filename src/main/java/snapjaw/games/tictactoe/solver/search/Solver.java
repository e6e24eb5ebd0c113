package snapjaw.games.tictactoe.solver.search;

import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;

/** Proves what positions of one variant are worth. Use it on one thread. */
public interface Solver {
    /** The value of an unfinished position for the side to move; empty if it found no proof. */
    Optional<Value> solve(Position position, Budget budget);
}
