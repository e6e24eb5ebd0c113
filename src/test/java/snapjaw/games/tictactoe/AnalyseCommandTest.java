package snapjaw.games.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class AnalyseCommandTest {
    @TempDir
    Path folder;

    private record Answer(int status, List<String> out, String err) {}

    private Answer analyse(String text, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("positions.txt"), text);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new CommandLine(new TicTacToeCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("analyse", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return new Answer(status, out.toString().lines().toList(), err.toString());
    }

    private static List<String> data(String name) throws IOException {
        Path file = Path.of("../shared/data", name);
        assumeTrue(Files.exists(file));
        return Files.readAllLines(file);
    }

    @Test
    void printsTheValueAndEveryCellThatKeepsIt() throws IOException {
        assertThat(analyse("\uFEFFMy positions\r\n\r\nX../.../...\r\n# a note\r\nxo./.../...\r\nxo./.x./..."))
                .isEqualTo(new Answer(0, List.of("draw\tb2", "win\ta2 b2 a3", "loss\tc1 a2 c2 a3 b3 c3"), ""));
    }

    @Test
    void eitherMarkMayGoFirst() throws IOException {
        assertThat(analyse("o../.../...\nooo/xx./...", "--first", "o").out()).containsExactly("draw\tb2", "o won");
    }

    @Test
    void aBadLineIsNamedAndTheRestAreAnswered() throws IOException {
        Answer answer = analyse("xq./.../...\nxxx/oo./...");
        assertThat(answer.status()).isEqualTo(1);
        assertThat(answer.err()).contains("line 1", "\"q\"");
        assertThat(answer.out()).containsExactly("x won");
    }

    @Test
    void aFileOfAnotherKindIsNotPassedOverInSilence() throws IOException {
        Answer moves = analyse("renju h8 h9");
        assertThat(moves.status()).isEqualTo(1);
        assertThat(moves.err()).contains("found no position");
        assertThat(analyse("").status()).isZero();
        assertThat(analyse("xo.\n.x.\n...").err()).containsOnlyOnce("a board of one row");
    }

    @Test
    void aWrongOptionIsAWrongCall() throws IOException {
        assertThat(analyse(".../.../...", "--line", "7").status()).isEqualTo(2);
    }

    @Test
    void aPositionThatIsTooLargeGetsNoValue() throws IOException {
        Answer answer = analyse(empty(8, 8), "--line", "5", "--seconds", "0");
        assertThat(answer.status()).isEqualTo(1);
        assertThat(answer.out()).singleElement().asString().startsWith("unknown\ttoo large");
    }

    @Test
    void agreesWithAllFinalBoards() throws IOException {
        List<String> rows = data("uci-tic-tac-toe.data");
        List<String> boards = rows.stream()
                .map(row -> row.replace(",", "").replace('b', '.').replaceAll("(...)(...)(...).*", "$1/$2/$3"))
                .toList();
        List<String> results = analyse(String.join("\n", boards)).out();
        assertThat(results)
                .hasSize(958)
                .zipSatisfy(
                        rows,
                        (result, row) -> assertThat(result.equals("x won")).isEqualTo(row.endsWith("positive")));
        assertThat(Collections.frequency(results, "drawn")).isEqualTo(16);
    }

    @Test
    void agreesWithTheKnownValuesOfEmptyBoards() throws IOException {
        List<String> rows = data("mnk-values.tsv");
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            String board = empty(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]));
            assertThat(analyse(board, "--line", fields[2], "--seconds", "3600").out())
                    .as(row)
                    .singleElement()
                    .asString()
                    .startsWith(fields[3] + "\t");
        }
    }

    private static String empty(int width, int height) {
        return String.join("/", Collections.nCopies(height, ".".repeat(width)));
    }
}
