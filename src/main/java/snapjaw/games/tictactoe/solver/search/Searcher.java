package snapjaw.games.tictactoe.solver.search;

import snapjaw.games.tictactoe.model.Position;

/** A playing engine for one variant. It keeps what it learns between calls, so use it on one thread. */
public interface Searcher {
    int ANY_DEPTH = 60;

    /** A legal move in an unfinished position, however small the budget. */
    Choice search(Position position, int maxPlies, Budget budget);
}
