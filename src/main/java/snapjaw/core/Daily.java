package snapjaw.core;

import java.time.LocalDate;
import java.util.SplittableRandom;

/** A day's challenge. It follows from the date alone, so it is the same for everyone, offline. */
public record Daily(LocalDate date) {
    public static final String LEVEL_PREFIX = "daily-";

    public long seed() {
        return new SplittableRandom(date.toEpochDay()).nextLong() >>> 34;
    }

    /** The level id that results of this challenge are recorded under. A win completes it. */
    public String level() {
        return LEVEL_PREFIX + date;
    }
}
