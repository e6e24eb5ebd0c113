package snapjaw.games.slide.model;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** A run of solve times in milliseconds, oldest first, and the averages that speed-solvers keep. */
public record Times(List<Long> millis) {
    public static final List<Integer> AVERAGES = List.of(5, 12, 100);

    /** The quickest and the slowest twentieth, rounded up, are left out of an average. */
    private static final int TRIMMED_ONE_IN = 20;

    public OptionalLong latestAverage(int count) {
        return averageUpTo(millis.size(), count);
    }

    public OptionalLong bestAverage(int count) {
        return IntStream.rangeClosed(count, millis.size())
                .mapToLong(end -> averageUpTo(end, count).orElseThrow())
                .min();
    }

    /** The average as it stood after the first {@code end} solves, if there were enough by then. */
    public OptionalLong averageUpTo(int end, int count) {
        if (end < count) {
            return OptionalLong.empty();
        }
        int trimmed = Math.ceilDiv(count, TRIMMED_ONE_IN);
        int kept = count - 2 * trimmed;
        long sum = millis.subList(end - count, end).stream()
                .mapToLong(Long::longValue)
                .sorted()
                .skip(trimmed)
                .limit(kept)
                .sum();
        return OptionalLong.of(Math.round((double) sum / kept));
    }
}
