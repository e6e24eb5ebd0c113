package snapjaw.games.slide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snapjaw.cli.Cli;
import snapjaw.games.slide.SlideGame;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Move;

class SlideCommandTest {
    private record Output(int status, List<String> out, List<String> err) {}

    @TempDir
    Path folder;

    private static Output run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.of(List.of(new SlideGame()))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
        return new Output(
                status, out.toString().lines().toList(), err.toString().lines().toList());
    }

    private Output solve(String text) throws IOException {
        return run(
                "slide",
                "solve",
                Files.writeString(folder.resolve("boards.txt"), text).toString());
    }

    @Test
    void shuffledBoardsAreSolvedInOrder() throws IOException {
        String[] shuffle = {"slide", "shuffle", "--size", "4x3", "--seed", "5", "--count", "40"};
        List<String> boards = run(shuffle).out();
        assertThat(boards)
                .hasSize(40)
                .doesNotHaveDuplicates()
                .isEqualTo(run(shuffle).out());
        Output solved = solve(String.join("\n", boards));
        assertThat(solved.err()).isEmpty();
        for (int i = 0; i < boards.size(); i++) {
            var steps = Move.steps(Move.parseAll(solved.out().get(i).split("\t", -1)[1]));
            assertThat(solved.out().get(i)).startsWith(steps.size() + "\t");
            assertThat(BoardParser.parse(boards.get(i)).after(steps).isSolved()).isTrue();
        }
    }

    @Test
    void badLinesAreNamedAndTheRestAreSolved() throws IOException {
        Output output =
                solve("\uFEFF1,2,3/4,0,6/7,5,8\r\n\r\n1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0\r\nsoup\r\n1 2 3 0\r\n");
        assertThat(output.status()).isEqualTo(1);
        assertThat(output.out()).containsExactly("2\tUL", "0\t");
        assertThat(output.err())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("line 3: unsolvable"),
                        line -> assertThat(line).startsWith("line 4: 'soup'"));
    }

    @Test
    void aTitleIsSkippedButIsNoInputByItself() throws IOException {
        assertThat(solve("My 3x3 boards, week 2\n1 2 3/4 0 6/7 5 8\n"))
                .isEqualTo(new Output(0, List.of("2\tUL"), List.of("line 1: skipped as a title")));
        assertThat(solve("soup\n").status()).isEqualTo(1);
    }

    @Test
    void aChatMessagesFencesAreSkippedAndAnEmptyFileIsRemarkedOn() throws IOException {
        assertThat(solve("```\n`1 2 3/4 0 6/7 5 8`\n```\n")).isEqualTo(new Output(0, List.of("2\tUL"), List.of()));
        assertThat(solve("")).isEqualTo(new Output(0, List.of(), List.of("the input holds no board")));
    }

    @Test
    void aCommentIsSkippedButASpreadsheetErrorIsReported() throws IOException {
        Output output = solve("# 1 2/3 0\n#REF!,2,3,4,0,6,7,5,8\n");
        assertThat(output.err()).singleElement().asString().startsWith("line 2: '#REF!'");
    }

    @Test
    void anUnprovenAnswerSaysSoOnStandardError() throws IOException {
        Output output = solve(
                run("slide", "shuffle", "--size", "8x2", "--seed", "1").out().getFirst());
        assertThat(output.status()).isZero();
        assertThat(output.err()).singleElement().asString().contains("not proven shortest");
    }

    @Test
    void solvingStopsOnceTheOutputHasClosed() throws IOException {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        closed.println();
        Path file = Files.writeString(folder.resolve("boards.txt"), "1 1/2 0");
        int status = Cli.of(List.of(new SlideGame())).setOut(closed).execute("slide", "solve", file.toString());
        assertThat(status).as("the bad line was never looked at").isZero();
    }

    @Test
    void aWrongCallExitsWithTwo() {
        assertThat(run("slide", "shuffle", "--size", "17x4").status()).isEqualTo(2);
        assertThat(run("slide", "solve", folder.resolve("absent").toString()).status())
                .isEqualTo(2);
        assertThat(run("slide").status()).isEqualTo(2);
    }
}
