package snapjaw.games.tictactoe.model;

/** What wins a game, and which moves are allowed. */
public enum Rule {
    /** A line of the variant's length, or longer. */
    FREESTYLE,
    /** Exactly five. */
    STANDARD,
    /** The first player needs exactly five, and may not make an overline, two fours or two threes. */
    RENJU,
    /** Three small boards in a row; each move picks the board for the next. */
    ULTIMATE;

    /** Whether a line that is too long still wins for this side. */
    public boolean overlineWins(Side side) {
        return this == FREESTYLE || (this == RENJU && side == Side.SECOND);
    }
}
