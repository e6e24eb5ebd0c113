package snapjaw.core;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks for the constructors of records that are read from files, so that no invalid one can exist. */
public final class Require {
    private Require() {}

    /** Names the field at fault, which lets the reader of the file find its line. */
    public static final class BadFieldException extends BadInputException {
        private static final long serialVersionUID = 1;

        private final String field;
        private final String problem;

        BadFieldException(String field, String problem) {
            super(field + " " + problem);
            this.field = field;
            this.problem = problem;
        }

        public String field() {
            return field;
        }

        public String problem() {
            return problem;
        }
    }

    /** The problem reads on from the field's name: "must be a closed path". */
    public static void that(String field, boolean holds, String problem) {
        if (!holds) {
            throw new BadFieldException(field, problem);
        }
    }

    public static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new BadFieldException(field, "is missing");
        }
        return value;
    }

    /** Refuses NaN too. */
    public static void range(String field, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new BadFieldException(
                    field, "must be from " + plain(min) + " to " + plain(max) + ", not " + plain(value));
        }
    }

    /** An unmodifiable copy; a list that was left out is empty. */
    public static <T> List<T> list(String field, @Nullable List<T> items, int maxSize) {
        if (items == null) {
            return List.of();
        }
        if (items.size() > maxSize) {
            throw new BadFieldException(field, "may have at most " + maxSize + " entries, not " + items.size());
        }
        that(field, items.stream().noneMatch(Objects::isNull), "must not contain null");
        return List.copyOf(items);
    }

    public static void format(int format, int newest) {
        that("format", format >= 1, "is missing; this release writes format " + newest);
        that("format", format <= newest, "is " + format + ", so the file needs a newer release of Snapjaw");
    }

    private static String plain(double number) {
        return Math.abs(number) < 1e15
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
