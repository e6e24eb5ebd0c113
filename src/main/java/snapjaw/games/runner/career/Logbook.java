package snapjaw.games.runner.career;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snapjaw.core.Require;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Tally;

/**
 * What a player has done over all their runs.
 *
 * @param furthest the best distance on any endless course, in metres
 * @param courses the endless courses that have a ghost, the latest first
 */
public record Logbook(int format, Map<Feat, Long> totals, int furthest, List<Entry> courses) {
    public static final int FORMAT = 1;
    public static final int COURSES_KEPT = 20;
    public static final Logbook NEW = new Logbook(FORMAT, Map.of(), 0, List.of());

    private static final int BEGINNERS_METRES = 2000;

    /** By this many, a player has very likely met all five kinds. */
    private static final int NOVICES_POWERS = 20;

    /** The best distance on one seed. */
    public record Entry(long seed, int metres) {}

    public Logbook {
        Require.format(format, FORMAT);
        totals = Map.copyOf(Require.present("totals", totals));
        courses = Require.list("courses", courses, COURSES_KEPT);
    }

    /** Someone who has neither cleared a stage nor run far, and is shown where to jump. */
    public boolean isBeginner() {
        return total(Feat.FINISHES) == 0 && total(Feat.METRES) < BEGINNERS_METRES;
    }

    public boolean knowsPowers() {
        return total(Feat.POWERS) >= NOVICES_POWERS;
    }

    public long total(Feat feat) {
        return totals.getOrDefault(feat, 0L);
    }

    public int bestOn(long seed) {
        return courses.stream()
                .filter(entry -> entry.seed() == seed)
                .mapToInt(Entry::metres)
                .findFirst()
                .orElse(0);
    }

    Logbook after(Tally run) {
        Map<Feat, Long> sums = new EnumMap<>(Feat.class);
        for (Feat feat : Feat.values()) {
            sums.put(feat, total(feat) + run.count(feat));
        }
        return new Logbook(format, sums, furthest, courses);
    }

    Logbook reaching(long seed, int metres) {
        List<Entry> latest = Stream.concat(
                        Stream.of(new Entry(seed, Math.max(metres, bestOn(seed)))),
                        courses.stream().filter(entry -> entry.seed() != seed))
                .limit(COURSES_KEPT)
                .toList();
        return new Logbook(format, totals, Math.max(furthest, metres), latest);
    }
}
