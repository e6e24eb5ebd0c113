package snapjaw.games.tictactoe.model;

/** A side, named by turn order. Which mark or colour it shows is up to the notation and the theme. */
public enum Side {
    FIRST(0),
    SECOND(1);

    private final int index;

    Side(int index) {
        this.index = index;
    }

    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** 0 or 1, for tables that hold something for each side. */
    public int index() {
        return index;
    }

    /** This side's value in a {@link Grid}. */
    public byte stone() {
        return (byte) (index + 1);
    }
}
