package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import snapjaw.games.tictactoe.solver.search.Score;

/**
 * Judges a position with a tiny neural network. Each unit sums weights over the {@link Codes} of
 * every empty point, for the side to move and the side that waits. All but the first are rectified,
 * which lets the network learn that threats count for little when the opponent's come sooner.
 *
 * <p>A move changes few codes, so the sums are kept up to date and not worked out afresh. Three sums
 * share a long, and one addition serves them all.
 */
public final class Network {
    public static final int UNITS = 9;

    /** The features of the mover, then those of the side that waits. */
    public static final int INPUTS = 2 * Codes.FEATURES;

    /** A row of {@link #UNITS} weights for each input, then a row of biases and one of output weights. */
    public static final int WEIGHTS = (INPUTS + 2) * UNITS;

    /** The longs in a position's sums: three with the first side to move, and three with the second. */
    static final int WORDS = 6;

    private static final int UNIT_BITS = 21;
    private static final int UNITS_PER_WORD = 3;

    /** For each kind of code, what it adds as the mover's and then as the waiting side's. */
    private final long[] rows = new long[Codes.KINDS * WORDS];

    private final int[] biases;
    private final int[] outputs;

    Network(int[] weights) {
        biases = Arrays.copyOfRange(weights, INPUTS * UNITS, WEIGHTS - UNITS);
        outputs = Arrays.copyOfRange(weights, WEIGHTS - UNITS, WEIGHTS);
        for (int kind = 0; kind < Codes.KINDS; kind++) {
            for (int feature : Codes.features(kind)) {
                for (int lane = 0; lane < 2 * UNITS; lane++) {
                    long weight = weights[(lane / UNITS * Codes.FEATURES + feature) * UNITS + lane % UNITS];
                    rows[kind * WORDS + lane / UNITS_PER_WORD] += weight << (lane % UNITS_PER_WORD * UNIT_BITS);
                }
            }
        }
    }

    /**
     * Fills the next slot of the sums from this one and a range of changes. A change is a point's old
     * pair of codes above its new pair.
     */
    void addChanges(long[] sums, int slot, long[] changes, int start, int end) {
        int at = (slot + 1) * WORDS;
        System.arraycopy(sums, at - WORDS, sums, at, WORDS);
        addSide(sums, at, at + WORDS / 2, changes, start, end, 0);
        addSide(sums, at + WORDS / 2, at, changes, start, end, 16);
    }

    private void addSide(long[] sums, int moving, int waiting, long[] changes, int start, int end, int shift) {
        // In locals, the six sums stay in registers.
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        long e = 0;
        long f = 0;
        for (int i = start; i < end; i++) {
            int from = WORDS * Codes.kind((char) (changes[i] >>> (32 + shift)));
            int to = WORDS * Codes.kind((char) (changes[i] >>> shift));
            if (from != to) {
                f += rows[to + 5] - rows[from + 5];
                a += rows[to] - rows[from];
                b += rows[to + 1] - rows[from + 1];
                c += rows[to + 2] - rows[from + 2];
                d += rows[to + 3] - rows[from + 3];
                e += rows[to + 4] - rows[from + 4];
            }
        }
        sums[moving] += a;
        sums[moving + 1] += b;
        sums[moving + 2] += c;
        sums[waiting] += d;
        sums[waiting + 1] += e;
        sums[waiting + 2] += f;
    }

    /** The {@link Score} of the sums in a slot, for the side to move. */
    int score(long[] sums, int slot, int side) {
        long total = 0;
        for (int word = 0; word < WORDS / 2; word++) {
            long rest = sums[slot * WORDS + side * WORDS / 2 + word];
            for (int lane = 0; lane < UNITS_PER_WORD; lane++) {
                int unit = word * UNITS_PER_WORD + lane;
                long sum = rest << (Long.SIZE - UNIT_BITS) >> (Long.SIZE - UNIT_BITS);
                rest = (rest - sum) >> UNIT_BITS;
                sum += biases[unit];
                total += outputs[unit] * (unit == 0 ? sum : Math.max(sum, 0));
            }
        }
        return Math.clamp(total * Score.PER_LOGIT / Weights.ONE / Weights.ONE, -Score.MAX_ESTIMATE, Score.MAX_ESTIMATE);
    }
}
