package snapjaw.games.tictactoe.solver.search;

import java.util.Arrays;

/**
 * The memory of a hash table: one long for each key, where a newer entry pushes an older one out. It starts small and
 * doubles as it fills, so a small board or a short search never pays for a large one.
 */
final class Slots {
    private static final int FIRST_COUNT = 1 << 10;

    /** It doubles when one slot in this many has been written, which is before many entries are lost. */
    private static final int SPARSENESS = 4;

    private final int mostCount;
    private long[] entries;
    private int written;

    Slots(int mostBytes) {
        mostCount = Integer.highestOneBit(mostBytes / Long.BYTES);
        entries = new long[Math.min(FIRST_COUNT, mostCount)];
    }

    long get(long key) {
        return entries[(int) key & (entries.length - 1)];
    }

    void set(long key, long entry) {
        entries[(int) key & (entries.length - 1)] = entry;
    }

    /** Counts a key that had no entry, and grows if it is time to. */
    void countNewKey() {
        if (entries.length < mostCount && ++written > entries.length / SPARSENESS) {
            growTo(2 * entries.length);
        }
    }

    void growFully() {
        growTo(mostCount);
    }

    /** An entry needn't hold the bits that pick its slot, so it is copied to every slot that its key may now pick. */
    private void growTo(int count) {
        long[] old = entries;
        entries = Arrays.copyOf(old, count);
        for (int start = old.length; start < count; start += old.length) {
            System.arraycopy(old, 0, entries, start, old.length);
        }
    }
}
