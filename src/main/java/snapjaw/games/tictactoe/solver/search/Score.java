package snapjaw.games.tictactoe.solver.search;

/** The scale of search scores, always from the view of the side to move. */
public final class Score {
    /** A win now. A win in n plies scores n less. */
    public static final int WIN = 30_000;

    public static final int INFINITE = WIN + 1;

    /** Scores beyond this are wins that the search has seen to the end. */
    public static final int DECIDED = WIN - 1_000;

    /** Static evaluations stay within this. */
    public static final int MAX_ESTIMATE = 6_000;

    /** The points that multiply the odds of winning by e. */
    public static final int PER_LOGIT = 200;

    private Score() {}

    public static boolean isDecided(int score) {
        return Math.abs(score) > DECIDED;
    }

    /** The expected result, from 0 for a loss to 1 for a win. */
    public static double chance(int score) {
        return 1 / (1 + StrictMath.exp(-score / (double) PER_LOGIT));
    }
}
