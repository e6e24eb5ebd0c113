package snapjaw.games.tictactoe.solver.search;

/**
 * Remembers search results by position. An entry is one long: 26 bits of key, 10 of move, 10 of
 * depth, 2 of bound and 16 of score. A false match is rare but possible, so proofs don't use it.
 */
public final class TranspositionTable {
    public static final long MISS = 0;

    private static final int AT_LEAST = 1;
    private static final int AT_MOST = 2;
    private static final int KEY_SHIFT = 38;
    private static final int TEN_BITS = 1023;

    private final long[] entries;

    /** A table of at most this many bytes. */
    public TranspositionTable(int bytes) {
        entries = new long[Integer.highestOneBit(bytes / Long.BYTES)];
    }

    public long find(long key) {
        long entry = entries[(int) key & (entries.length - 1)];
        return (entry ^ key) >>> KEY_SHIFT == 0 ? entry : MISS;
    }

    /** Stores the score of a search with the window from {@code alpha} to {@code beta}. */
    public void store(long key, int move, int depth, int score, int alpha, int beta, int ply) {
        long bound = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        // Wins are stored as distances from this position, since another path may reach it sooner.
        int stored = Score.isDecided(score) ? score + Integer.signum(score) * ply : score;
        entries[(int) key & (entries.length - 1)] = (key >>> KEY_SHIFT << KEY_SHIFT)
                | ((long) move << 28)
                | ((long) Math.clamp(depth, 0, TEN_BITS) << 18)
                | (bound << 16)
                | (stored & 0xffff);
    }

    public static int move(long entry) {
        return (int) (entry >>> 28) & TEN_BITS;
    }

    public static int depth(long entry) {
        return (int) (entry >>> 18) & TEN_BITS;
    }

    public static int score(long entry, int ply) {
        int stored = (short) entry;
        return Score.isDecided(stored) ? stored - Integer.signum(stored) * ply : stored;
    }

    /** Whether the entry's score tells which side of {@code beta} the true score is on. */
    public static boolean settles(long entry, int beta, int ply) {
        return ((entry >>> 16) & (score(entry, ply) >= beta ? AT_LEAST : AT_MOST)) != 0;
    }
}
