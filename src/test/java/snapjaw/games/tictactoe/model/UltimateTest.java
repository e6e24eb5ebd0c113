package snapjaw.games.tictactoe.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;

class UltimateTest {
    @Test
    void aMoveSendsTheOpponentToTheMatchingBoard() {
        assertThat(Boards.after("ultimate f4").legalMoves())
                .isEqualTo(Boards.cells(Variant.ULTIMATE, "g1 h1 i1 g2 h2 i2 g3 h3 i3"));
    }

    @Test
    void beingSentToAWonBoardGivesAFreeMove() {
        Position position = Boards.after("ultimate a1 a2 a4 b2 d4 c2 g4");
        assertThat(position.boardsWon(Side.SECOND)).isEqualTo(1);
        assertThat(position.playableBoards()).isEqualTo(Ultimate.ALL - 1);
    }

    @Test
    void nineClosedBoardsWithNoLineAreADraw() {
        Position end = LongStream.range(0, 100)
                .mapToObj(seed -> Boards.randomGame(Variant.ULTIMATE, seed).getLast())
                .filter(position -> position.winner().isEmpty() && position.stoneCount() < 81)
                .findFirst()
                .orElseThrow();
        assertThat(IntStream.range(0, Ultimate.BOARDS)).allMatch(board -> isClosed(end, board));
        assertThat(new MatchRules(Variant.ULTIMATE).outcome(new Match(end, Match.Phase.PLAY, false)))
                .isEqualTo(Outcome.DRAWN);
    }

    @Property(tries = 30, seed = "1")
    void playStaysInOpenBoardsUntilThreeAreInARow(@ForAll long seed) {
        List<Position> game = Boards.randomGame(Variant.ULTIMATE, seed);
        for (Position position : game) {
            assertThat(position.legalMoves()).noneMatch(cell -> isClosed(position, Ultimate.board(cell)));
            assertThat(position.winner().isPresent())
                    .isEqualTo(
                            Ultimate.lineIn(position.boardsWon(position.toMove().other())) != 0);
        }
    }

    private static boolean isClosed(Position position, int board) {
        int won = position.boardsWon(Side.FIRST) | position.boardsWon(Side.SECOND);
        return (won >> board & 1) != 0
                || (position.squaresOf(board, Side.FIRST) | position.squaresOf(board, Side.SECOND)) == Ultimate.ALL;
    }
}
