package snapjaw.games.tictactoe.model;

import java.util.List;
import java.util.stream.IntStream;

/** A view of an array of stones as rows, for walking along lines. It does not copy the array. */
public final class Grid {
    public static final byte EMPTY = 0;

    /** What lies beyond the edge. */
    public static final byte WALL = 3;

    /** Across, down, down the diagonal and up the diagonal. */
    public static final int DIRECTIONS = 4;

    private static final int[] STEP_X = {1, 0, 1, 1};
    private static final int[] STEP_Y = {0, 1, 1, -1};

    private final byte[] stones;
    private final int width;
    private final int height;

    public Grid(byte[] stones, int width) {
        this.stones = stones;
        this.width = width;
        this.height = stones.length / width;
    }

    /** The cell some steps along a line (backwards if negative), or -1 beyond the edge. */
    public int along(int cell, int direction, int steps) {
        int x = cell % width + steps * STEP_X[direction];
        int y = cell / width + steps * STEP_Y[direction];
        return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
    }

    /** The stone on a cell that {@link #along} returned. */
    public byte at(int cell) {
        return cell < 0 ? WALL : stones[cell];
    }

    void set(int cell, byte stone) {
        stones[cell] = stone;
    }

    /** How many stones like this cell's follow it without a gap, going one way (1) or the other (-1). */
    int reach(int cell, int direction, int way) {
        int steps = 0;
        while (at(along(cell, direction, way * (steps + 1))) == stones[cell]) {
            steps++;
        }
        return steps;
    }

    int runLength(int cell, int direction) {
        return reach(cell, direction, -1) + 1 + reach(cell, direction, 1);
    }

    /** The cells of the unbroken run through a cell, from end to end. */
    List<Integer> run(int cell, int direction) {
        return IntStream.rangeClosed(-reach(cell, direction, -1), reach(cell, direction, 1))
                .mapToObj(steps -> along(cell, direction, steps))
                .toList();
    }
}
