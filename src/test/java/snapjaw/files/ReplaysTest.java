package snapjaw.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.BadInputException;
import snapjaw.core.Counting;

class ReplaysTest {
    private final String json =
            new String(Json.bytes(Counting.play(List.of(0, 3, 3, 0, 4)).replay()), StandardCharsets.UTF_8);

    @Test
    void aFileSavedByNotepadReadsTheSame() {
        String saved = "\uFEFF\r\n" + json.replace(",", ",\r\n").replace("won", "WON") + "\r\n\r\n";
        assertThat(total(saved.getBytes(StandardCharsets.UTF_8))).isEqualTo(10);
        assertThat(total(saved.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "amount":4  | "amount":5    | no longer matches its checksums
            "rules":1   | "rules":2     | version 2 of the lobby rules
            "format":1  | "format":2    | newer
            "lobby"     | "chess"       | a replay of chess
            "won"       | "lost"        | another outcome
            "total":10  | "total":-1    | level.total
            "total":10  | "totl":10     | level.tot
            "at":4      | "at":2        | in order
            """)
    void aChangedReplayIsRefusedWithItsCause(String original, String changed, String cause) {
        byte[] bytes = json.replace(original, changed).getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> total(bytes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        byte[] deep = ("{\"level\":" + "[".repeat(100_000)).getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> total(deep)).isInstanceOf(BadInputException.class);
    }

    private static long total(byte[] bytes) {
        return Counting.ENGINE
                .verify(Replays.parse(bytes, "test", Counting.ENGINE))
                .simulation()
                .total();
    }
}
