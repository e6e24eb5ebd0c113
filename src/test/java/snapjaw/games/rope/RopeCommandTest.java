package snapjaw.games.rope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.cli.Cli;
import snapjaw.files.Json;
import snapjaw.files.Resources;
import snapjaw.games.rope.model.RopeLevel;

class RopeCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void solveWritesAReplayThatVerifies() {
        String replay = folder.resolve("found.json").toString();
        assertThat(call("rope", "solve", "Cave-4", "--out", replay)).isZero();
        assertThat(out.toString()).startsWith("ok\tHollow Log\t3 of 3 stars");
        assertThat(call("verify", replay)).isZero();
    }

    @Test
    void solveSaysWhenThereIsNoWay() throws IOException {
        Path replay = folder.resolve("found.json");
        assertThat(call("rope", "solve", level("'length': 100"), "--out", replay.toString()))
                .isOne();
        assertThat(out.toString()).startsWith("FAILED\tFar\tno win");
        assertThat(replay).doesNotExist();
    }

    @Test
    void aWrongFileIsRefusedByFieldAndLine() throws IOException {
        assertThat(call("rope", "solve", level("'length': 1e9"))).isOne();
        assertThat(err.toString()).contains("line 4", "length", "from 20 to 1200");
    }

    @Test
    void generateWritesALevelAndItsSolution() {
        Path level = folder.resolve("level.json");
        String replay = folder.resolve("replay.json").toString();
        assertThat(call("rope", "generate", "--seed", "-5", "--out", level.toString(), "--solution", replay))
                .isZero();
        assertThat(level).content().contains("No. -5");
        assertThat(call("verify", replay)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"solve nowhere, neither a level", "solve cave-1 --seconds 0, from 1 to", "generate --seed 1, --out"})
    void aWrongCallNamesItsCause(String arguments, String cause) {
        assertThat(call(("rope " + arguments).split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
    }

    private String level(String length) throws IOException {
        String json = """
                {'format': 1, 'name': 'Far', 'scenery': 'cave', 'toys': [
                {'type': 'crocodile', 'at': {'x': 1000, 'y': 560}, 'jaw': 'eager'},
                {'type': 'fruit', 'id': 'a', 'at': {'x': 200, 'y': 200}},
                {'type': 'rope', 'at': {'x': 200, 'y': 100}, 'to': 'a', LENGTH}]}
                """;
        return Files.writeString(
                        folder.resolve("far.json"),
                        json.replace("LENGTH", length).replace('\'', '"'))
                .toString();
    }

    private int call(String... arguments) {
        return Cli.of(List.of(new RopeGame()))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }

    @Test
    void aRopeTiedToNothingIsRefusedWithItsOwnLine() {
        byte[] json = new String(Resources.read("levels/rope/morning-2.json"), StandardCharsets.UTF_8)
                .replace("\"to\": \"a\"", "\"to\": \"z\"")
                .getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Json.parse(json, "mine.json", RopeLevel.class))
                .hasMessageStartingWith("mine.json, line 8: toys[2].to is \"z\"");
    }
}
