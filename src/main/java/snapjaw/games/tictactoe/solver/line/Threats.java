package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.model.Grid;

/** What a stone would threaten, given its code: its {@link Shapes} in all four directions. */
final class Threats {
    static final int NONE = 0;
    static final int THREE = 1;

    /** An open three, and the makings of another threat. */
    static final int THREE_PLUS = 2;

    static final int DOUBLE_THREE = 3;
    static final int FOUR = 4;

    /** A four that prepares another four. */
    static final int FOUR_PLUS = 5;

    static final int FOUR_THREE = 6;

    /** An open four or two fours: two ways to win next move. */
    static final int OPEN_FOUR = 7;

    static final int FIVE = 8;
    static final int COUNT = 9;
    static final int CODES = 1 << 16;

    private static final byte[] FREE = table(false);
    private static final byte[] RESTRICTED = table(true);

    private Threats() {}

    /** The threat of every code; for renju's Black, codes that are surely forbidden threaten nothing. */
    static byte[] byCode(boolean restricted) {
        return restricted ? RESTRICTED : FREE;
    }

    /** How many of a code's shapes are in a range. */
    static int count(int code, int weakest, int strongest) {
        int count = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int shape = Shapes.in(code, direction);
            count += shape >= weakest && shape <= strongest ? 1 : 0;
        }
        return count;
    }

    /** Whether renju forbids this code to Black, whatever else is on the board, unless it is a five. */
    static boolean isFoul(int code) {
        return count(code, Shapes.FOUL, Shapes.FOUL) > 0 || count(code, Shapes.FOUR, Shapes.OPEN_FOUR) > 1;
    }

    private static byte[] table(boolean restricted) {
        byte[] table = new byte[CODES];
        for (int code = 0; code < CODES; code++) {
            int threat = restricted ? FREE[code] : classify(code);
            table[code] = (byte) (restricted && threat != FIVE && isFoul(code) ? NONE : threat);
        }
        return table;
    }

    private static int classify(int code) {
        if (count(code, Shapes.FIVE, Shapes.FIVE) > 0) {
            return FIVE;
        }
        int fours = count(code, Shapes.FOUR, Shapes.FOUR);
        int threes = count(code, Shapes.OPEN_THREE, Shapes.WIDE_OPEN_THREE);
        if (fours > 1 || count(code, Shapes.OPEN_FOUR, Shapes.OPEN_FOUR) > 0) {
            return OPEN_FOUR;
        } else if (fours == 1 && threes > 0) {
            return FOUR_THREE;
        } else if (fours == 1) {
            return count(code, Shapes.THREE, Shapes.WIDE_THREE) > 0 ? FOUR_PLUS : FOUR;
        } else if (threes == 1) {
            return count(code, Shapes.OPEN_TWO, Shapes.WIDE_THREE) > 0 ? THREE_PLUS : THREE;
        }
        return threes > 1 ? DOUBLE_THREE : NONE;
    }
}
