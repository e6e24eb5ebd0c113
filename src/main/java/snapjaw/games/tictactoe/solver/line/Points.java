package snapjaw.games.tictactoe.solver.line;

/**
 * The engine's coordinates. A point is a place in a 32x32 grid, which has the board inside a border
 * of walls, so that no step along a line needs a bounds check. A set of points is 16 longs.
 */
final class Points {
    static final int STRIDE = 32;
    static final int COUNT = STRIDE * STRIDE;
    static final int WORDS = COUNT / Long.SIZE;
    static final int BORDER = 5;
    static final int LINES = 256;

    /** The low bit of each point, in a line that has two bits a point. */
    static final long EVEN_BITS = 0x5555_5555_5555_5555L;

    /** A point in the border, which stands for no move. */
    static final int NONE = 0;

    private static final int[] STEPS = {1, STRIDE, STRIDE + 1, 1 - STRIDE};

    private Points() {}

    static int of(int column, int row) {
        return (row + BORDER) * STRIDE + column + BORDER;
    }

    static int x(int point) {
        return point & (STRIDE - 1);
    }

    static int y(int point) {
        return point >> 5;
    }

    static int step(int direction) {
        return STEPS[direction];
    }

    /** The number, below {@link #LINES}, of the line through a point in a direction. */
    static int line(int point, int direction) {
        return switch (direction) {
            case 0 -> y(point);
            case 1 -> 64 + x(point);
            case 2 -> 128 + STRIDE + x(point) - y(point);
            default -> 192 + x(point) + y(point);
        };
    }

    /** A point's place along its line. */
    static int place(int point, int direction) {
        return direction == 1 ? y(point) : x(point);
    }

    /** Whether two points are on one line, at most some steps apart. */
    static boolean inLine(int a, int b, int steps) {
        int dx = Math.abs(x(a) - x(b));
        int dy = Math.abs(y(a) - y(b));
        return Math.max(dx, dy) <= steps && (dx == 0 || dy == 0 || dx == dy);
    }
}
