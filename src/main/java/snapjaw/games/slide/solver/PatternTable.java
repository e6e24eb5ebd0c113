package snapjaw.games.slide.solver;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.solver.Layouts.Slide;

/**
 * How many slides each group of a {@link Partition} needs to get home, when other tiles move for
 * free. No slide serves two groups, so the sum never overestimates a solution.
 *
 * <p>A slide changes its group's distance by exactly one. The two candidates differ in their twos
 * bit, so that bit is all that the table stores.
 */
final class PatternTable {
    private static final int ORDER_SHIFT = 16;
    private static final int CELLS_MASK = (1 << ORDER_SHIFT) - 1;
    private static final int TOTAL_SHIFT = 24;
    private static final int TOTAL_UNIT = 1 << TOTAL_SHIFT;

    private final Partition partition;
    private final Layouts layouts;
    private final Orders orders;
    private final ByteBuffer bits;
    private final int bitsPerLayout;
    private final int bitsPerGroup;
    private final int[] looseDistance;

    /** Working space for {@link #sift}; each search brings its own. */
    static final class Scratch {
        private final int[] addresses = new int[Batch.CAPACITY];
        private final int[] twosBits = new int[Batch.CAPACITY];
        private final int[] units = new int[Batch.CAPACITY];
    }

    PatternTable(Partition partition, ByteBuffer bits) {
        this.partition = partition;
        this.bits = bits;
        layouts = partition.layouts();
        orders = partition.orders();
        bitsPerLayout = partition.wordsPerLayout() * Long.SIZE;
        bitsPerGroup = partition.wordsPerGroup() * Long.SIZE;
        Grid grid = partition.grid();
        int home = partition.looseHome();
        looseDistance = IntStream.range(0, grid.cells())
                .map(cell -> home < 0 ? 0 : grid.distance(cell, home))
                .toArray();
    }

    /** Makes a board the first position of a view, and returns the fewest slides it could need. */
    int start(Board board, Batch.View view) {
        long groups = 0;
        int distances = looseDistance[board.cellOf(partition.looseHome() + 1)] * TOTAL_UNIT;
        for (int group = 0; group < Partition.GROUPS; group++) {
            int homes = partition.homes(group);
            int[] tiles = new int[Integer.bitCount(homes)];
            int found = 0;
            int cells = 0;
            int steps = 0;
            for (int cell = 0; cell < board.grid().cells(); cell++) {
                int home = Board.home(board.grid(), board.tileAt(cell));
                if ((homes & (1 << home)) != 0) {
                    tiles[found++] = home;
                    cells |= 1 << cell;
                    steps += board.grid().distance(cell, home);
                }
            }
            int order = Orders.number(tiles);
            groups |= (long) ((order << ORDER_SHIFT) | cells) << (Integer.SIZE * group);
            distances += unit(group) * walkHome(group, layouts.number(cells, board.blank()), order, steps & 1);
        }
        view.groups[0] = groups;
        view.distances[0] = distances;
        return distances >>> TOTAL_SHIFT;
    }

    /**
     * Works out this table's view of each live position from its parent's, and rules out those that
     * need more than {@code slidesLeft}. {@code turn} maps a slide onto this table's board.
     */
    void sift(Batch batch, Batch.View parents, Batch.View view, int[] turn, int slidesLeft, Scratch scratch) {
        locate(batch, parents, view, turn, scratch);
        // A loop of its own, in which nothing waits for an entry, lets the cache misses overlap.
        for (int i = 0; i < batch.size; i++) {
            scratch.twosBits[i] = bit(scratch.addresses[i]);
        }
        // Arithmetic stands in for branches here, as each would be a coin toss.
        int kept = 0;
        for (int i = 0; i < batch.size; i++) {
            int position = batch.alive[i];
            int unit = scratch.units[i];
            int farther = view.distances[position] + unit;
            int twosBits = -scratch.twosBits[i];
            // All ones if the table disagrees with one step farther, so that the slide went one step nearer.
            int nearer = -((farther ^ twosBits) & (unit << 1) & (TOTAL_UNIT - 1)) >> 31;
            int distances = farther - (nearer & (unit << 1));
            view.distances[position] = distances;
            batch.alive[kept] = position;
            // Adds one exactly when the total is at most slidesLeft.
            kept += ((distances >>> TOTAL_SHIFT) - slidesLeft - 1) >>> 31;
        }
        batch.size = kept;
    }

    /** Makes each position's slide, and notes which table entry tells what it did to the distance. */
    private void locate(Batch batch, Batch.View parents, Batch.View view, int[] turn, Scratch scratch) {
        for (int i = 0; i < batch.size; i++) {
            int position = batch.alive[i];
            int parent = batch.parent[position];
            int slide = turn[batch.slides[position]];
            int from = Batch.from(slide);
            int to = Batch.to(slide);
            long groups = parents.groups[parent];
            int distances = parents.distances[parent];
            int group = (int) (groups >>> (Integer.SIZE + from)) & 1;
            int before = (int) (groups >>> (Integer.SIZE * group));
            if ((before & (1 << from)) == 0) {
                distances += (looseDistance[to] - looseDistance[from]) * TOTAL_UNIT;
                scratch.addresses[i] = 0;
                scratch.units[i] = 0;
            } else {
                int cells = (before & CELLS_MASK) ^ (1 << from) ^ (1 << to);
                int order = orders.apply(Orders.reordering(before, from, cells, to), before >>> ORDER_SHIFT);
                groups ^= (long) (before ^ ((order << ORDER_SHIFT) | cells)) << (Integer.SIZE * group);
                scratch.addresses[i] = address(group, layouts.number(cells, from), order);
                scratch.units[i] = unit(group);
            }
            view.groups[position] = groups;
            view.distances[position] = distances;
        }
    }

    /** Recovers a whole distance from its two lowest bits, by always sliding nearer to home. */
    private int walkHome(int group, int startLayout, int startOrder, int onesBit) {
        int layout = startLayout;
        int order = startOrder;
        int lowBits = 2 * bit(address(group, layout, order)) + onesBit;
        int walked = 0;
        while (layout != partition.solvedLayout(group) || order != 0) {
            walked++;
            if (walked > Byte.MAX_VALUE) {
                throw damaged();
            }
            Slide nearer = slideTo(group, layout, order, ((lowBits - walked) >> 1) & 1);
            layout = nearer.target();
            order = orders.apply(nearer.reordering(), order);
        }
        return walked;
    }

    private Slide slideTo(int group, int layout, int order, int twosBit) {
        for (Slide slide : layouts.slides(layout)) {
            if (bit(address(group, slide.target(), orders.apply(slide.reordering(), order))) == twosBit) {
                return slide;
            }
        }
        throw damaged();
    }

    private static IllegalStateException damaged() {
        return new IllegalStateException("The sliding puzzle's table is damaged; install Snapjaw again");
    }

    /** What one more slide for a group adds to the packed distances. */
    private static int unit(int group) {
        return TOTAL_UNIT | (1 << (Byte.SIZE * group));
    }

    private int address(int group, int layout, int order) {
        return group * bitsPerGroup + layout * bitsPerLayout + order;
    }

    private int bit(int address) {
        return (bits.get(address >>> 3) >> (address & 7)) & 1;
    }
}
