package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.solver.search.ProofTable;

/** The lines that one side can still complete, each as a mask of the empty cells that it lacks. */
final class OpenLines {
    /** The weight of a line that lacks nothing. Each missing cell halves it. */
    static final int FULL_WEIGHT = 1 << 8;

    private long[] masks;
    private int size;
    private long key;
    private int weight;
    private long winningCells;
    private long pairCells;
    private long forkCells;

    OpenLines(int capacity) {
        masks = new long[capacity];
    }

    /** Becomes another's lines after a move: without the lines it blocks, and the cell it fills. */
    void copyAfter(OpenLines before, long blocked, long filled) {
        if (masks.length < before.size) {
            masks = new long[before.size];
        }
        size = 0;
        key = 0;
        weight = 0;
        winningCells = 0;
        pairCells = 0;
        forkCells = 0;
        for (int i = 0; i < before.size; i++) {
            if ((before.masks[i] & blocked) == 0) {
                add(before.masks[i] & ~filled);
            }
        }
    }

    void add(long mask) {
        int missing = Long.bitCount(mask);
        if (missing == 1) {
            winningCells |= mask;
        } else if (missing == 2) {
            // Two lines that lack the same two cells are one threat, not a fork.
            if ((pairCells & mask) == mask && contains(mask)) {
                return;
            }
            forkCells |= pairCells & mask;
            pairCells |= mask;
        }
        masks[size++] = mask;
        key += ProofTable.hash(mask);
        weight += FULL_WEIGHT >> missing;
    }

    private boolean contains(long mask) {
        for (int i = 0; i < size; i++) {
            if (masks[i] == mask) {
                return true;
            }
        }
        return false;
    }

    /** The cells that leave this side without a fork, if the opponent takes one. */
    long forkStoppers() {
        long stoppers = -1L;
        for (long forks = forkCells; forks != 0; forks &= forks - 1) {
            long fork = Long.lowestOneBit(forks);
            long involved = 0;
            for (int i = 0; i < size; i++) {
                involved |= (masks[i] & fork) != 0 && Long.bitCount(masks[i]) == 2 ? masks[i] : 0;
            }
            stoppers &= Long.bitCount(involved) > 3 ? fork : involved;
        }
        return stoppers;
    }

    /**
     * Adds each line's weight to its cells, and narrows each cell's companions to the cells that are
     * in all of its lines. Returns the cells that are in any line.
     */
    long survey(int[] weights, long[] companions, int scale) {
        long live = 0;
        for (int i = 0; i < size; i++) {
            long mask = masks[i];
            int lineWeight = scale * (FULL_WEIGHT >> Long.bitCount(mask));
            live |= mask;
            for (long cells = mask; cells != 0; cells &= cells - 1) {
                int cell = Long.numberOfTrailingZeros(cells);
                weights[cell] += lineWeight;
                companions[cell] &= mask;
            }
        }
        return live;
    }

    /** The same for any position that leaves these lines, whatever stones led to it. */
    long key() {
        return key;
    }

    int weight() {
        return weight;
    }

    /** The cells that complete a line. */
    long winningCells() {
        return winningCells;
    }

    /** The cells that threaten to complete a line. */
    long pairCells() {
        return pairCells;
    }

    /** The cells that threaten to complete two lines. */
    long forkCells() {
        return forkCells;
    }
}
