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
        private final transient Message problem;

        BadFieldException(String field, Message problem) {
            super("problem.field", field, problem);
            this.field = field;
            this.problem = problem;
        }

        public String field() {
            return field;
        }

        public Message problem() {
            return problem;
        }
    }

    /** The key and values make a {@link Message} that reads on from the field's name: "must be a closed path". */
    public static void that(String field, boolean holds, String key, Object... values) {
        if (!holds) {
            throw new BadFieldException(field, Message.of(key, values));
        }
    }

    public static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new BadFieldException(field, Message.of("problem.missing"));
        }
        return value;
    }

    /** Refuses NaN too. */
    public static void range(String field, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new BadFieldException(field, Message.of("problem.range", plain(min), plain(max), plain(value)));
        }
    }

    /** An unmodifiable copy; a list that was left out is empty. */
    public static <T> List<T> list(String field, @Nullable List<T> items, int maxSize) {
        if (items == null) {
            return List.of();
        }
        that(field, items.size() <= maxSize, "problem.entries.many", maxSize, items.size());
        that(field, items.stream().noneMatch(Objects::isNull), "problem.null");
        return List.copyOf(items);
    }

    public static void format(int format, int newest) {
        that("format", format >= 1, "problem.format.missing", newest);
        that("format", format <= newest, "problem.format.newer", format);
    }

    private static String plain(double number) {
        return Math.abs(number) < 1e15
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
