package snapjaw.core;

import java.util.List;

/**
 * Everything needed to play a run again.
 *
 * @param inputs the stretches in which the player did something, in order; the ticks between them are idle
 * @param checksums the state after every {@link #CHECKSUM_INTERVAL} ticks, then the final state
 */
public record Replay<L, I>(
        int format,
        String game,
        int rules,
        long seed,
        int ticks,
        Outcome outcome,
        L level,
        List<Span<I>> inputs,
        List<String> checksums) {

    public static final int FORMAT = 1;
    public static final int CHECKSUM_INTERVAL = 5 * FixedStep.TICKS_PER_SECOND;
    /** Twelve hours. */
    public static final int MAX_TICKS = 12 * 3600 * FixedStep.TICKS_PER_SECOND;

    /** One input, held for {@code ticks} ticks from tick {@code at}. */
    public record Span<I>(int at, int ticks, I input) {
        public Span {
            Require.range("at", at, 0, MAX_TICKS);
            Require.range("ticks", ticks, 1, MAX_TICKS);
            Require.present("input", input);
        }

        public int end() {
            return at + ticks;
        }
    }

    public Replay {
        Require.format(format, FORMAT);
        Require.present("game", game);
        Require.range("ticks", ticks, 0, MAX_TICKS);
        Require.present("outcome", outcome);
        Require.present("level", level);
        inputs = Require.list("inputs", inputs, MAX_TICKS);
        checksums = Require.list("checksums", checksums, MAX_TICKS);
        int expected = ticks / CHECKSUM_INTERVAL + 1;
        Require.that("checksums", checksums.size() == expected, "problem.entries.exactly", expected);
        for (int i = 1; i < inputs.size(); i++) {
            Require.that("inputs", inputs.get(i - 1).end() <= inputs.get(i).at(), "problem.order");
        }
    }

    public I inputAt(int tick, I idle) {
        int low = 0;
        int high = inputs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (inputs.get(middle).end() <= tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < inputs.size() && inputs.get(low).at() <= tick
                ? inputs.get(low).input()
                : idle;
    }
}
