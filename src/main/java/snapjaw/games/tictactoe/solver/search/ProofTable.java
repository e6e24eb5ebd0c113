package snapjaw.games.tictactoe.solver.search;

/** Remembers yes-or-no answers by a 64-bit hash of the question. Newer answers push older ones out. */
public final class ProofTable {
    public static final int UNKNOWN = -1;
    public static final int YES = 1;

    private final Slots slots;

    /** A table that grows to at most this many bytes. */
    public ProofTable(int mostBytes) {
        slots = new Slots(mostBytes);
    }

    /** {@link #YES}, 0 for no, or {@link #UNKNOWN}. */
    public int find(long key) {
        long entry = slots.get(key);
        return entry != 0 && (entry ^ key) >>> 1 == 0 ? (int) entry & 1 : UNKNOWN;
    }

    public void store(long key, boolean answer) {
        slots.countNewKey();
        slots.set(key, (key & ~1L) | (answer ? 1 : 0));
    }

    /** Spreads a number over 64 bits (the SplitMix64 finaliser). */
    public static long hash(long value) {
        long mixed = value + 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
