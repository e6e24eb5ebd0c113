package snapjaw.games.slide.solver;

import java.util.Arrays;
import snapjaw.games.slide.model.Grid;

/**
 * Numbers the layouts of a group of tiles. A layout is the set of cells that the group fills (a
 * mask, one bit a cell), and which of the pockets between them holds the blank.
 */
final class Layouts {
    private static final int POCKET_BITS = 3;
    private static final int POCKET_MASK = (1 << POCKET_BITS) - 1;
    private static final int FIRST_SHIFT = 48;

    private final int width;
    private final int allCells;
    private final int leftColumn;
    private final int rightColumn;

    /** For each mask: the number of its first layout, above each cell's pocket number. */
    private final long[] byMask;

    private final int[] masks;
    private final int[] pockets;

    /** One tile of the group slides into the pocket, which changes the layout to {@code target}. */
    record Slide(int target, int reordering) {}

    Layouts(Grid grid, int groupSize) {
        width = grid.width();
        allCells = (1 << grid.cells()) - 1;
        leftColumn = allCells / ((1 << width) - 1);
        rightColumn = leftColumn << (width - 1);
        byMask = new long[allCells + 1];
        int[] foundMasks = new int[allCells + 1];
        int[] foundPockets = new int[allCells + 1];
        int count = 0;
        for (int mask = 0; mask <= allCells; mask++) {
            if (Integer.bitCount(mask) != groupSize) {
                continue;
            }
            byMask[mask] = (long) count << FIRST_SHIFT;
            int free = allCells & ~mask;
            for (long number = 0; free != 0; number++) {
                int pocket = flood(Integer.lowestOneBit(free), free);
                for (int rest = pocket; rest != 0; rest &= rest - 1) {
                    byMask[mask] |= number << (POCKET_BITS * Integer.numberOfTrailingZeros(rest));
                }
                foundMasks[count] = mask;
                foundPockets[count++] = pocket;
                free &= ~pocket;
            }
        }
        masks = Arrays.copyOf(foundMasks, count);
        pockets = Arrays.copyOf(foundPockets, count);
    }

    int count() {
        return masks.length;
    }

    int number(int mask, int blank) {
        long entry = byMask[mask];
        return (int) (entry >>> FIRST_SHIFT) + ((int) (entry >>> (POCKET_BITS * blank)) & POCKET_MASK);
    }

    /** Every slide that the group can make from a layout. */
    Slide[] slides(int layout) {
        int mask = masks[layout];
        Slide[] slides = new Slide[4 * Integer.bitCount(mask)];
        int count = 0;
        for (int tiles = mask; tiles != 0; tiles &= tiles - 1) {
            int from = Integer.numberOfTrailingZeros(tiles);
            for (int gaps = around(1 << from) & pockets[layout]; gaps != 0; gaps &= gaps - 1) {
                int to = Integer.numberOfTrailingZeros(gaps);
                int moved = mask ^ (1 << from) ^ (1 << to);
                slides[count++] = new Slide(number(moved, from), Orders.reordering(mask, from, moved, to));
            }
        }
        return Arrays.copyOf(slides, count);
    }

    private int flood(int seed, int free) {
        int pocket = 0;
        for (int grown = seed; grown != pocket; grown = (pocket | around(pocket)) & free) {
            pocket = grown;
        }
        return pocket;
    }

    private int around(int cells) {
        int sideways = ((cells & ~leftColumn) >> 1) | ((cells & ~rightColumn) << 1);
        return (sideways | (cells >> width) | (cells << width)) & allCells;
    }
}
