package snapjaw.games.slide.solver;

import java.util.stream.IntStream;

/**
 * Positions at one depth of the search, as parallel arrays. Handling many at once lets the
 * processor wait for their table entries together, where a plain depth-first search waits for each.
 */
final class Batch {
    /** How many positions are expanded together. More overlap better, but overshoot the solution. */
    static final int PARENTS = 128;

    /** A position has three onward slides at most, and the first one four. */
    static final int CAPACITY = 3 * PARENTS + 1;

    /** A cell's number takes this many bits of a slide, which limits tables to boards of 16 cells. */
    private static final int CELL_BITS = 4;

    /** Every slide is a number below this. */
    static final int SLIDES = 1 << (2 * CELL_BITS);

    private static final int[] EVERY_POSITION = IntStream.range(0, CAPACITY).toArray();

    /** Each position's place in the batch above. */
    final int[] parent = new int[CAPACITY];

    /** The slide that led to each position: see {@link #slide}. */
    final int[] slides = new int[CAPACITY];

    /** The first {@link #size} entries are the positions that have not been ruled out. */
    final int[] alive = new int[CAPACITY];

    int size;

    final View plain = new View();
    final View transposed = new View();

    /** What one {@link PatternTable} knows of each position. */
    static final class View {
        /** For each group, 32 bits: its order above its cells. */
        final long[] groups = new long[CAPACITY];

        /** A byte for each group's distance from home, and in the top byte the total for all tiles. */
        final int[] distances = new int[CAPACITY];
    }

    /** Starts over with the first {@code count} positions, all alive. */
    void revive(int count) {
        System.arraycopy(EVERY_POSITION, 0, alive, 0, count);
        size = count;
    }

    static int slide(int from, int to) {
        return (from << CELL_BITS) | to;
    }

    static int from(int slide) {
        return slide >> CELL_BITS;
    }

    static int to(int slide) {
        return slide & ((1 << CELL_BITS) - 1);
    }
}
