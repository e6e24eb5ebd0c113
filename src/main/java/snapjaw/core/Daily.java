package snapjaw.core;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.SplittableRandom;

/** A day's challenge. It follows from the date alone, so it is the same for everyone, offline. */
public record Daily(LocalDate date) {
    public static final String LEVEL_PREFIX = "daily-";

    /** The challenge that a level id stands for, if it stands for one. */
    public static Optional<Daily> ofLevel(String level) {
        try {
            return Optional.of(level)
                    .filter(id -> id.startsWith(LEVEL_PREFIX))
                    .map(id -> new Daily(LocalDate.parse(id.substring(LEVEL_PREFIX.length()))));
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }

    public long seed() {
        return new SplittableRandom(date.toEpochDay()).nextLong() >>> 34;
    }

    /** The level id that results of this challenge are recorded under. A win completes it. */
    public String level() {
        return LEVEL_PREFIX + date;
    }
}
