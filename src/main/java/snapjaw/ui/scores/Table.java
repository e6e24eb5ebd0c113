package snapjaw.ui.scores;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import snapjaw.files.Sheet;
import snapjaw.ui.Text;

/** Rows under headings, for the screen, a file or paper alike. A ranked table's order is its point. */
record Table<T>(List<T> rows, List<Column<T>> columns, boolean ranked) {
    /**
     * A column's heading is the text {@code ui.scores.KEY}.
     *
     * @param shown the words on screen, where numbers are grouped as a spreadsheet would not want them
     */
    record Column<T>(
            String key, Comparator<T> order, Function<T, String> words, Function<T, String> shown, boolean wide) {
        Column(String key, Comparator<T> order, Function<T, String> words, boolean wide) {
            this(key, order, words, words, wide);
        }

        static <T> Column<T> number(String key, ToLongFunction<T> value) {
            return new Column<>(
                    key,
                    Comparator.comparingLong(value),
                    row -> String.valueOf(value.applyAsLong(row)),
                    row -> Text.of("ui.number", value.applyAsLong(row)),
                    false);
        }

        static <T> Column<T> name(String key, Function<T, String> words) {
            return new Column<>(key, Comparator.comparing(words, String.CASE_INSENSITIVE_ORDER), words, true);
        }

        /** Files and paper get the name as it is stored. */
        static <T> Column<T> player(Function<T, String> name) {
            Function<T, String> shown = name.andThen(Text::player);
            return new Column<>(
                    "player", Comparator.comparing(shown, String.CASE_INSENSITIVE_ORDER), name, shown, true);
        }

        /** No time at all is left blank. */
        static <T> Column<T> time(String key, Function<T, Long> millis) {
            return new Column<>(
                    key,
                    Comparator.comparing(millis),
                    millis.andThen(time -> time == 0 ? "" : Text.clock(time)),
                    false);
        }

        String heading() {
            return Text.of("ui.scores." + key);
        }
    }

    Sheet sheet(Function<Column<T>, String> heading) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(columns.stream().map(heading).toList());
        rows.forEach(row -> lines.add(
                columns.stream().map(column -> column.words().apply(row)).toList()));
        return new Sheet(lines);
    }

    Sheet sheet() {
        return sheet(Column::heading);
    }
}
