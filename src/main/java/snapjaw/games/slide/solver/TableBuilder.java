package snapjaw.games.slide.solver;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import snapjaw.games.slide.solver.Layouts.Slide;

/**
 * Fills a {@link PatternTable} by searching outwards from the solved board, breadth first. Sets of
 * states are bit sets, so a slide that keeps the tiles' order moves 64 states at a time.
 */
final class TableBuilder {
    private final Orders orders;
    private final int words;
    private final Slide[][] slides;
    private final long[] frontier;
    private final long[] reached;
    private final int[] members;

    private TableBuilder(Partition partition) {
        orders = partition.orders();
        words = partition.wordsPerLayout();
        Layouts layouts = partition.layouts();
        slides = IntStream.range(0, layouts.count()).mapToObj(layouts::slides).toArray(Slide[][]::new);
        frontier = new long[partition.wordsPerGroup()];
        reached = new long[frontier.length];
        members = new int[orders.count()];
    }

    static ByteBuffer build(Partition partition) {
        ByteBuffer table = ByteBuffer.allocateDirect(partition.tableBytes()).order(ByteOrder.LITTLE_ENDIAN);
        for (int group = 0; group < Partition.GROUPS; group++) {
            long[] bits = new TableBuilder(partition).search(partition.solvedLayout(group));
            table.asLongBuffer().put(group * bits.length, bits);
        }
        return table;
    }

    /** Returns, for every state, the twos bit of its distance from the solved one. */
    private long[] search(int solvedLayout) {
        long[] bits = new long[frontier.length];
        long[] seen = new long[frontier.length];
        reached[solvedLayout * words] = 1;
        for (int distance = 0; advance(seen, bits, (distance & 2) != 0); distance++) {
            for (int layout = 0; layout < slides.length; layout++) {
                expand(layout);
            }
        }
        return bits;
    }

    /** Makes the newly reached states the frontier, and says whether there are any. */
    private boolean advance(long[] seen, long[] bits, boolean twosBit) {
        long any = 0;
        for (int i = 0; i < frontier.length; i++) {
            long fresh = reached[i] & ~seen[i];
            frontier[i] = fresh;
            seen[i] |= fresh;
            bits[i] |= twosBit ? fresh : 0;
            any |= fresh;
        }
        return any != 0;
    }

    private void expand(int layout) {
        int source = layout * words;
        int count = listMembers(source);
        if (count == 0) {
            return;
        }
        for (Slide slide : slides[layout]) {
            int target = slide.target() * words;
            if (Orders.keepsOrder(slide.reordering())) {
                for (int word = 0; word < words; word++) {
                    reached[target + word] |= frontier[source + word];
                }
            } else {
                for (int i = 0; i < count; i++) {
                    int order = orders.apply(slide.reordering(), members[i]);
                    reached[target + (order >> 6)] |= 1L << order;
                }
            }
        }
    }

    private int listMembers(int source) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            for (long rest = frontier[source + word]; rest != 0; rest &= rest - 1) {
                members[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }
}
