package snapjaw.games.slide.solver;

import snapjaw.games.slide.model.Grid;

/**
 * Splits a board's tiles into two groups of equal size, the upper and the lower, with the top right tile
 * left loose when their number is odd: 7, 7 and 1 on the 4x4 board.
 */
final class Partition {
    static final int GROUPS = 2;

    private final Grid grid;
    private final int looseHome;
    private final int[] homes = new int[GROUPS];
    private final Layouts layouts;
    private final Orders orders;

    Partition(Grid grid) {
        this.grid = grid;
        int tiles = grid.cells() - 1;
        int groupSize = tiles / GROUPS;
        looseHome = tiles % GROUPS == 0 ? -1 : grid.width() - 1;
        homes[1] = ((1 << groupSize) - 1) << (tiles - groupSize);
        homes[0] = ((1 << (tiles - groupSize)) - 1) & ~(looseHome < 0 ? 0 : 1 << looseHome);
        layouts = new Layouts(grid, groupSize);
        orders = new Orders(groupSize);
    }

    Grid grid() {
        return grid;
    }

    /** The cell where the loose tile belongs, or -1 if there is none. */
    int looseHome() {
        return looseHome;
    }

    /** The cells where a group belongs, one bit each. */
    int homes(int group) {
        return homes[group];
    }

    int solvedLayout(int group) {
        return layouts.number(homes[group], grid.cells() - 1);
    }

    Layouts layouts() {
        return layouts;
    }

    Orders orders() {
        return orders;
    }

    /** A table gives each layout this many longs, with a bit for each order. */
    int wordsPerLayout() {
        return Math.ceilDiv(orders.count(), Long.SIZE);
    }

    int wordsPerGroup() {
        return layouts.count() * wordsPerLayout();
    }

    int tableBytes() {
        return GROUPS * wordsPerGroup() * Long.BYTES;
    }
}
