package snapjaw.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.Games;
import snapjaw.files.Resources;

class CliTest {
    private record Call(int status, String out, String err) {}

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play chess                       | is not one of
            play rope --level nowhere        | neither a level nor a file
            play rope --size 4x4             | has no board
            play rope --size big             | is not a size
            play rope --at 3                 | needs --screenshot
            play rope --replay missing.json  | no such file
            levels                           | Missing required parameter
            """)
    void aWrongCallNamesItsCause(String arguments, String cause) {
        Call call = call(arguments.split(" "));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(cause);
        assertThat(call.out()).isEmpty();
    }

    @Test
    void levelsAreListedWithTheirNames() {
        assertThat(call("levels", "ROPE").out().lines()).isNotEmpty().allMatch(line -> line.matches("[a-z0-9-]+\t.+"));
    }

    @Test
    void verifyChecksEveryFileAndFailsIfOneDoes() throws IOException {
        Path changed = Files.writeString(
                folder.resolve("changed.json"), Files.readString(replay()).replace("\"won\"", "\"lost\""));
        Call call = call("verify", changed.toString(), replay().toString());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out().lines().map(line -> line.split("\t")[0])).containsExactly("FAILED", "ok");
        assertThat(call.err()).contains("changed.json", "another outcome");
    }

    @Test
    void theLocaleChangesNothing() throws IOException {
        String[] verify = {"verify", replay().toString()};
        Call usual = call(verify);
        Call levels = call("levels", "rope");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.of("tr", "TR"));
        try {
            assertThat(call(verify)).isEqualTo(usual);
            assertThat(call("levels", "rope")).isEqualTo(levels);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void scoresExportAsCsv() {
        Path csv = folder.resolve("scores.csv");
        assertThat(call("scores", "--csv", csv.toString()).status()).isZero();
        assertThat(csv).content().contains("game,player,battles,wins,losses,ties,best");
    }

    private Path replay() throws IOException {
        return Files.write(folder.resolve("classic.json"), Resources.read("levels/rope/classic.replay.json"));
    }

    private static Call call(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.of(Games.all())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Call(status, out.toString(), err.toString());
    }
}
