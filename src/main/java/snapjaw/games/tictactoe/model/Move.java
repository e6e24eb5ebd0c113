package snapjaw.games.tictactoe.model;

/** Something that a player does on their turn. */
public sealed interface Move {
    /** Takes a cell. */
    record Place(int cell) implements Move {}

    /** A decision in the Swap2 opening. */
    enum Pick implements Move {
        /** Play on as the first side. */
        BLACK,
        /** Play on as the second side. */
        WHITE,
        /** Add two stones, and let the starter pick. */
        TWO
    }
}
