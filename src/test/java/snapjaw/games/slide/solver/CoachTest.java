package snapjaw.games.slide.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Shuffle;

class CoachTest {
    @ParameterizedTest
    @ValueSource(strings = {"2x2", "4x4", "5x4", "9x2"})
    void everyHintLeadsNearerUntilThePuzzleIsDone(String size) {
        Coach coach = new Coach();
        Board board = Shuffle.FULL.deal(Grid.parse(size), Shuffle.random(7));
        int left = Integer.MAX_VALUE;
        while (!board.isSolved()) {
            Solution advice = coach.advise(board);
            assertThat(advice.length()).isLessThan(left);
            left = advice.length();
            board = board.after(advice.moves().getFirst());
        }
    }

    @Test
    void aReviewAccountsForEveryMoveOverPar() {
        Board scramble = Shuffle.FULL.deal(Grid.square(3), Shuffle.random(2));
        List<Direction> steps = new ArrayList<>(RowPlacer.placeTopRow(scramble));
        steps.addAll(new Solver().quick(scramble.after(steps)).steps());
        int overPar = steps.size() - new Solver().quick(scramble).length();
        assertThat(overPar).isPositive();
        assertThat(Review.of(List.of(scramble), Move.group(steps)).stream()
                        .mapToInt(Review.Step::lost)
                        .sum())
                .isEqualTo(overPar);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x3", "5x2"})
    void eachVerdictAgreesWithTwoFreshSearches(String size) {
        RandomGenerator random = Shuffle.random(3);
        Solver solver = new Solver();
        Board scramble = Shuffle.FULL.deal(Grid.parse(size), random);
        List<Move> moves = new ArrayList<>();
        Board board = scramble;
        while (moves.size() < 200 && !board.isSolved()) {
            Optional<Move> push = board.moveFrom(random.nextInt(board.grid().cells()));
            push.ifPresent(moves::add);
            board = push.map(board::after).orElse(board);
        }
        moves.addAll(solver.best(board).moves());
        assertThat(Review.of(List.of(scramble), moves)).hasSameSizeAs(moves).allSatisfy(step -> {
            int before = solver.best(step.before()).length();
            assertThat(step.lost())
                    .isEqualTo(step.move().tiles() + solver.best(step.after()).length() - before);
            assertThat(solver.best(step.before().after(List.of(step.best().orElseThrow())))
                            .length())
                    .isEqualTo(before - 1);
        });
    }

    @Test
    void aDetourIsMarkedOnEachBoardOfARelay() {
        Board large = Board.solved(Grid.square(6)).after(Move.steps(Move.parseAll("R3D2")));
        List<Review.Step> steps =
                Review.of(List.of(BoardParser.parse("1 2/0 3"), large), Move.parseAll("DUL" + "ULRUL3"));
        assertThat(steps).extracting(Review.Step::lost).containsExactly(2, 0, 0, 0, 2, 0, 0, 0);
        assertThat(steps.get(4).best()).contains(Direction.UP);
    }
}
