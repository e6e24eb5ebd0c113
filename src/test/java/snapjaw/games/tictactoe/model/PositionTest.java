package snapjaw.games.tictactoe.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.BadInputException;

class PositionTest {
    @Test
    void aWinOnTheLastCellIsNotADraw() {
        List<Integer> cells =
                Stream.of(1, 2, 4, 3, 6, 5, 8, 9, 7).map(n -> n - 1).toList();
        Position end = Position.after(Variant.CLASSIC, cells);
        assertThat(end.winner()).contains(Side.FIRST);
        assertThat(end.winningLine()).containsExactly(0, 3, 6);
    }

    @Test
    void theClassicBoardHasItsKnownNumberOfGames() {
        assertThat(games(Position.empty(Variant.CLASSIC))).isEqualTo(255_168);
    }

    private static int games(Position position) {
        return position.isOver()
                ? 1
                : position.legalMoves().stream()
                        .mapToInt(cell -> games(position.play(cell)))
                        .sum();
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle-15, true, true",
        "standard-15, true, false",
        "standard-20, true, false",
        "renju, false, false"
    })
    void anOverlineIsJudgedByTheRule(String id, boolean legal, boolean wins) {
        Variant variant = Variant.parse(id);
        Position position = Boards.withStones(variant, "c8 d8 e8 g8 h8", "");
        int gap = variant.parseCell("f8");
        assertThat(position.isLegal(gap)).isEqualTo(legal);
        assertThat(legal && position.play(gap).winner().isPresent()).isEqualTo(wins);
    }

    @Test
    void whiteWinsRenjuWithAnOverline() {
        assertThat(Boards.after("renju a1 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1 f8").winner())
                .contains(Side.SECOND);
    }

    @Test
    void aLineDoesNotWrapAroundTheEdge() {
        assertThat(Boards.after("5x4x4 d1 a4 e1 b4 a2 e4 b2").winner()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "classic a1 a1, taken",
        "classic a1 a2 b1 b2 c1 c2, after the end",
        "ultimate a1 i9, i9",
        "classic d1, a1 to c3"
    })
    void anIllegalMoveIsRefusedWithTheReason(String game, String reason) {
        assertThatThrownBy(() -> Boards.after(game))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"21x5x4", "0x3x3", "9x9x7", "chess"})
    void aBoardBeyondTheLimitsIsRefused(String id) {
        assertThatThrownBy(() -> Variant.parse(id)).isInstanceOf(BadInputException.class);
    }
}
