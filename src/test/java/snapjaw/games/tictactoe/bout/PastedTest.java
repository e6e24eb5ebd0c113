package snapjaw.games.tictactoe.bout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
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
                "1)h8 2)i9 3)j10",
                "# From the club\nh8 i9 j10",
                "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,1520\r\n10,10\r\npbrain-a.exe\r\npbrain-b.exe\r\n-1\r\n1,Freestyle"
            })
    void movesMayBeTypedInManyWays(String text) {
        assertThat(parse(text).game().format()).isEqualTo("freestyle-15 h8 i9 j10");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "xo./.x./...",
                "X O .\r\n. X .\r\n\r\n. . .\r\n",
                "xo. / .x. / ...",
                "xo. .x. ...",
                "xo-|-x-|---",
                "x,o,_\n_,x,_\n_,_,_",
                "# Lunch\nx | o | .\n--+---+--\n. | x | .\n--+---+--\n. | . | ."
            })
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

    @ParameterizedTest
    @ValueSource(strings = {"x,,\n,o,\n,,x", "x| |\n |o|\n | |x"})
    void aGridWithBlankCellsIsNotTakenForANarrowerOne(String text) {
        assertThatThrownBy(() -> parse(text)).hasMessageContaining("a dot in each empty cell");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x0./.x./...", "xq./.x./...", "xo.\n.y.\n..."})
    void aSlipInADrawingIsNamedByItsRow(String text) {
        assertThatThrownBy(() -> parse(text)).hasMessageContaining("a cell is x, o or a dot");
    }

    @Test
    void aDrawingOfAGomokuBoardNeedsFiveInARow() {
        String drawing = "xxx.ooo........" + "/...............".repeat(14);
        assertThat(Pasted.parse(drawing, Variant.CLASSIC, Mark.X).game().variant())
                .isEqualTo(Variant.GOMOKU);
    }

    @Test
    void aPiskvorkGameKeepsTheRuleOfItsBoardAndIsCheckedWhole() {
        String heading = "Piskvorky 15x15, 0:0, 0\n";
        assertThat(Pasted.parse(heading + "2,1,0", Variant.RENJU, Mark.O).game().format())
                .isEqualTo("renju b1");
        assertThatThrownBy(() -> parse(heading + "16,1,0")).hasMessage("cell 16,1 is off the board");
        assertThatThrownBy(() -> parse(heading + "1,1,0\n1,1,0")).hasMessage("a1 is already taken");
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
