package snapjaw.games.tictactoe.solver.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;

class LineBoardTest {
    private static LineBoard board(Variant variant) {
        return new LineBoard(LineRule.of(variant), Weights.trained());
    }

    @ParameterizedTest
    @ValueSource(strings = {"renju", "standard-15", "freestyle-20", "9x9x6", "9x12x4"})
    void theEngineAndTheRulesAgreeOnLegalAndWinningMoves(String id) {
        Variant variant = Variant.parse(id);
        LineBoard board = board(variant);
        for (int seed = 0; seed < 60; seed++) {
            Position position = Boards.crowded(variant, 9, 20 + seed / 2, seed);
            board.load(position);
            assertThat(emptyCells(position).filter(cell -> board.isAllowed(board.point(cell))))
                    .isEqualTo(position.legalMoves());
            assertThat(emptyCells(position)
                            .filter(cell -> board.threat(board.side(), board.point(cell)) == Threats.FIVE))
                    .isEqualTo(position.legalMoves().stream()
                            .filter(cell -> position.play(cell).winner().isPresent())
                            .toList());
        }
    }

    private static IntStream emptyCells(Position position) {
        return IntStream.range(0, position.variant().cellCount()).filter(position::isEmpty);
    }

    @ParameterizedTest
    @ValueSource(strings = {"renju", "freestyle-20"})
    void undoingAMoveLeavesWhatLoadingWould(String id) {
        Variant variant = Variant.parse(id);
        List<Position> game = Boards.randomGame(variant, 1);
        LineBoard played = board(variant);
        LineBoard loaded = board(variant);
        game.stream().skip(1).forEach(position -> played.play(played.point(position.lastMove())));
        for (Position position : game.subList(0, game.size() - 1).reversed()) {
            played.undo();
            loaded.load(position);
            assertThat(played.key()).isEqualTo(loaded.key());
            assertThat(played.evaluate()).isEqualTo(loaded.evaluate());
        }
    }
}
