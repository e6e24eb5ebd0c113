package snapjaw.games.tictactoe.bout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.BadInputException;
import snapjaw.games.tictactoe.model.Mark;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;

class PastedTest {
    private static Pasted parse(String text) {
        return Pasted.parse(text, Variant.GOMOKU, Mark.O);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "freestyle-15 h8 i9 j10",
                "H8I9J10",
                "\uFEFF h8, i9;\r\n\r\nj10\n",
                "1. h8 i9\n2. j10",
                "1)h8 2)i9 3)j10"
            })
    void movesMayBeTypedInManyWays(String text) {
        assertThat(parse(text).game().format()).isEqualTo("freestyle-15 h8 i9 j10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xo./.x./...", "X O .\r\n. X .\r\n\r\n. . .\r\n", "xo. / .x. / ..."})
    void aDrawingTellsItsBoardAndWhoBegan(String text) {
        assertThat(parse(text).game().format()).isEqualTo("classic a1 b1 b2");
        assertThat(parse(text).first()).contains(Mark.X);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileMayBeSavedInAnyUnicodeEncoding(String encoding, @TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("game.txt"), "\uFEFFxo.\r\n.x.\r\n...\r\n", Charset.forName(encoding));
        assertThat(parse(Pasted.textOf(file)).game().format()).isEqualTo("classic a1 b1 b2");
    }

    @Property(tries = 300, seed = "5")
    void anyTextIsAGameOrIsRefusedWithAReason(
            @ForAll @Chars({'x', 'o', '.', '/', '\n', ' ', 'a', '1', '3', ')'}) String text) {
        try {
            Transcript game = parse(text).game();
            assertThat(parse(game.format()).game()).isEqualTo(game);
        } catch (BadInputException refusal) {
            assertThat(refusal).message().isNotBlank();
        }
    }
}
