package snapjaw.games.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.cli.Cli;
import snapjaw.games.runner.model.Track;

class RunnerCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void checkRunsAnySeedAndItsReplayVerifies() {
        String replay = folder.resolve("bot.replay.json").toString();
        assertThat(call("runner", "check", "--seed", "-42", "--metres", "1500", "--out", replay))
                .isZero();
        assertThat(out.toString()).startsWith("ok\tseed -42\t1500 m\t");
        assertThat(call("verify", replay)).isZero();
    }

    @Test
    void checkNamesAChunkThatIsUnfair() throws IOException {
        assertThat(call("runner", "check", "--level", level("'pits': [{'x': 6500, 'width': 900}]")))
                .isOne();
        assertThat(out.toString()).startsWith("FAILED");
        assertThat(err.toString()).contains("no fair way through \"Trouble\"");
    }

    @Test
    void solveSavesOnlyAThreeStarRun() throws IOException {
        Path replay = folder.resolve("line.replay.json");
        String thorn = "'hazards': [{'kind': 'low', 'x': 500}]";
        assertThat(call("runner", "solve", level(thorn), "--out", replay.toString()))
                .isOne();
        assertThat(replay).doesNotExist();
        assertThat(call("runner", "solve", level(thorn + ", 'line': [320]"), "--out", replay.toString()))
                .isZero();
        assertThat(call("verify", replay.toString())).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "check --metres 0, from 1 to",
        "check --level nowhere, neither a level",
        "solve endless --out x, no finish"
    })
    void aWrongCallNamesItsCause(String arguments, String cause) {
        assertThat(call(("runner " + arguments).split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
    }

    private String level(String pieces) throws IOException {
        return Files.writeString(folder.resolve("level.json"), Track.json(pieces, 1))
                .toString();
    }

    private int call(String... arguments) {
        return Cli.of(List.of(new RunnerGame()))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
