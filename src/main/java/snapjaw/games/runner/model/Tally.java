package snapjaw.games.runner.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import snapjaw.core.Checksum;

/** The score and the counts of one run. */
public final class Tally {
    private final int[] counts = new int[Feat.values().length];
    private final Set<Supply> spent = EnumSet.noneOf(Supply.class);
    private long score;

    public int count(Feat feat) {
        return counts[feat.ordinal()];
    }

    public long score() {
        return score;
    }

    public boolean hasSpent(Supply supply) {
        return spent.contains(supply);
    }

    void note(Supply supply) {
        spent.add(supply);
    }

    void note(Feat feat) {
        counts[feat.ordinal()]++;
    }

    void reach(double x) {
        counts[Feat.METRES.ordinal()] = (int) (x / Tuning.UNITS_PER_METRE);
    }

    void award(long points) {
        score += points;
    }

    void addTo(Checksum checksum) {
        checksum.add(score);
        Arrays.stream(counts).forEach(checksum::add);
    }
}
