package snapjaw.games.tictactoe.solver;

/** The ladder of computer opponents, weakest first. */
public enum Rung {
    BEGINNER,
    NOVICE,
    AMATEUR,
    CLUB,
    EXPERT,
    CHAMPION;

    /** The three that play the classic board. */
    public static final Rung EASY = BEGINNER;

    public static final Rung NORMAL = AMATEUR;
    public static final Rung PERFECT = CHAMPION;
}
