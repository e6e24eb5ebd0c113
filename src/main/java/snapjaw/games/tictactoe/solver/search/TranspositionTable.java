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

    private final Slots slots;

    private TranspositionTable(int mostBytes) {
        slots = new Slots(mostBytes);
    }

    /** A table that takes memory as searches need it, up to this many bytes. */
    public static TranspositionTable growingTo(int mostBytes) {
        return new TranspositionTable(mostBytes);
    }

    /** A table that takes its memory now, so that no search on a tournament clock waits for it to grow. */
    public static TranspositionTable ofSize(int mostBytes) {
        TranspositionTable table = new TranspositionTable(mostBytes);
        table.slots.growFully();
        return table;
    }

    public long find(long key) {
        long entry = slots.get(key);
        return (entry ^ key) >>> KEY_SHIFT == 0 ? entry : MISS;
    }

    /** Stores the score of a search with the window from {@code alpha} to {@code beta}. */
    public void store(long key, int move, int depth, int score, int alpha, int beta, int ply) {
        long bound = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        // Wins are stored as distances from this position, since another path may reach it sooner.
        int stored = Score.isDecided(score) ? score + Integer.signum(score) * ply : score;
        long entry = (key >>> KEY_SHIFT << KEY_SHIFT)
                | ((long) move << 28)
                | ((long) Math.clamp(depth, 0, TEN_BITS) << 18)
                | (bound << 16)
                | (stored & 0xffff);
        if (find(key) == MISS) {
            slots.countNewKey();
        }
        slots.set(key, entry);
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
