package snapjaw.games.tictactoe.model;

/** What a side writes. Either may go first. */
public enum Mark {
    X('x'),
    O('o');

    private final char letter;

    Mark(char letter) {
        this.letter = letter;
    }

    public char letter() {
        return letter;
    }

    /** The mark of a side, in a game where this one goes first. */
    public Mark of(Side side) {
        return side == Side.FIRST ? this : other();
    }

    public Mark other() {
        return this == X ? O : X;
    }
}
