package snapjaw.games.tictactoe.solver.search;

/** What a move does that anyone could see, most pressing first. It is how a hint explains itself. */
public enum Motive {
    WINS,
    /** Takes the cell where the other side would win. */
    BLOCKS,
    /** Makes two threats at once. */
    FORKS,
    /** Threatens to win with the next move. */
    FORCES,
    /** Takes away a fork that the other side had ready. */
    DEFENDS,
    /** Makes an open line, which must be answered before it grows. */
    THREATENS,
    /** Ultimate: wins a small board. */
    CLAIMS,
    QUIET
}
