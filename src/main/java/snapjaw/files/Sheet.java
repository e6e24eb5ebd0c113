package snapjaw.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A table to print or export. The first row is the header. */
public record Sheet(List<List<String>> rows) {
    /** What makes a spreadsheet read a cell as a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]");

    public String tabSeparated() {
        return rows.stream().map(row -> String.join("\t", row) + "\n").collect(Collectors.joining());
    }

    /** Columns padded with spaces, for reading in a fixed-width font. */
    public String text() {
        int[] widths = IntStream.range(0, rows.getFirst().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            String line = IntStream.range(0, widths.length)
                    .mapToObj(column -> row.get(column) + " ".repeat(widths[column] - width(row.get(column))))
                    .collect(Collectors.joining("  "));
            text.append(line.stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** UTF-8 with a byte order mark, without which Excel garbles names in other scripts. */
    public byte[] csv() {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = CSVFormat.RFC4180.print(text)) {
            for (List<String> row : rows) {
                printer.printRecord(
                        row.stream().map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
