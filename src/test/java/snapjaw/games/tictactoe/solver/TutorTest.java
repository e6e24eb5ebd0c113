package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Motive;

class TutorTest {
    @ParameterizedTest
    @CsvSource({
        "classic a1 a2 b1 b2, c1, WINS",
        "classic a1 b2 b1, c1, BLOCKS",
        "classic a1 b1 b2 c3, a3, FORKS",
        "classic a1 b2, b1, FORCES",
        "classic, b2, QUIET",
        "freestyle-15 h8 a1 i8 a15 j8, g8, DEFENDS",
        "freestyle-15 h8 a1 i8 a15 k8, l8, DEFENDS",
        "freestyle-15 h8 a1 i8 a15 j8, c3, QUIET",
        "freestyle-15 h8 a1 i8 a15, j8, THREATENS",
        "freestyle-15 h8 a1 i8 a15 j9 o1 j10 o15, j8, FORKS",
        "ultimate d4 b2 f4 h2, e5, QUIET",
        "ultimate d4 b2 f4 h2, e4, CLAIMS"
    })
    void aMoveIsExplainedByWhatItPlainlyDoes(String game, String cell, Motive motive) {
        Position position = Boards.after(game);
        Tutor tutor = new Tutor(position.variant());
        assertThat(tutor.explain(position, position.variant().parseCell(cell)).motive())
                .isEqualTo(motive);
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle-15 h8 a1 i8, ''",
        "freestyle-15 h8 a1 i8 a15 j8, g8 k8",
        "freestyle-15 h8 g8 i8 a15 j8 o1 k8, l8",
        "classic a1 a2 b1 b2, ''",
        "ultimate e5, ''"
    })
    void dangersAreTheCellsThatWouldSettleTheGame(String game, String cells) {
        Position position = Boards.after(game);
        assertThat(new Tutor(position.variant())
                        .dangers(position).stream()
                                .map(position.variant()::cellName)
                                .collect(Collectors.joining(" ")))
                .isEqualTo(cells);
    }
}
