package snapjaw.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileDialogsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "mine, mine.replay.json",
        "mine.json, mine.replay.json",
        "v1.2, v1.2.replay.json",
        "Mine.Replay.JSON, Mine.Replay.JSON"
    })
    void aTypedNameGetsItsEnding(String typed, String saved) {
        assertThat(FileDialogs.withEnding(folder.resolve(typed), ".replay.json"))
                .isEqualTo(folder.resolve(saved));
    }

    @Test
    void noFileIsOverwrittenUnasked() throws IOException {
        Files.createFile(folder.resolve("mine.gif"));
        assertThat(FileDialogs.withEnding(folder.resolve("mine"), ".gif")).isEqualTo(folder.resolve("mine"));
    }
}
