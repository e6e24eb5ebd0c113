package snapjaw.games.slide.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Settled;
import snapjaw.games.slide.model.Shuffle;
import snapjaw.games.slide.solver.Method.Errand;
import snapjaw.games.slide.solver.Method.Step;

class MethodTest {
    private static final int BOARDS = 8;

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x3", "5x2", "2x5", "4x4", "5x5"})
    void aPupilWhoRunsEachErrandFinishes(String size) {
        Grid grid = Grid.parse(size);
        for (int seed = 0; seed < BOARDS; seed++) {
            Method method = new Method();
            Board board = Shuffle.FULL.deal(grid, Shuffle.random(seed));
            for (int slides = 0; slides < grid.cells() * grid.cells() * 2 && !board.isSolved(); slides++) {
                board = firstSlide(board, method.next(board));
            }
            assertThat(board).as("seed %d", seed).isEqualTo(Board.solved(grid));
        }
    }

    @Test
    void aRowCountsAsSettledOnlyIfItCanStay() {
        Board board = BoardParser.parse("1 2 3/4 5 6/0 7 8");
        assertThat(Settled.of(board)).isEqualTo(new Settled(1, 0));
        assertThat(Settled.of(board).cellsSince(new Settled(0, 0), board.grid()))
                .containsExactly(0, 1, 2);
    }

    private record Way(Board first, Board last) {}

    /** The start of the shortest way to run an errand, leaving alone the tiles that earlier errands placed. */
    private static Board firstSlide(Board board, Errand errand) {
        int tile = board.tileAt(errand.from());
        Set<Integer> placed = placed(board, errand);
        Set<List<Integer>> seen = new HashSet<>(Set.of(List.of(errand.from(), board.blank())));
        Deque<Way> ways = new ArrayDeque<>(List.of(new Way(board, board)));
        while (ways.element().last().tileAt(errand.to()) != tile) {
            Way way = ways.remove();
            for (Direction direction : Direction.values()) {
                Move move = new Move(direction, 1);
                Board next = way.last().allows(move) ? way.last().after(move) : board;
                if (!placed.contains(next.blank()) && seen.add(List.of(next.cellOf(tile), next.blank()))) {
                    ways.add(new Way(way.last().equals(board) ? next : way.first(), next));
                }
            }
        }
        return ways.element().first();
    }

    private static Set<Integer> placed(Board board, Errand errand) {
        Grid grid = board.grid();
        Settled settled = Settled.of(board);
        Set<Integer> cells = new HashSet<>(settled.cellsSince(new Settled(0, 0), grid));
        boolean byRows = grid.height() - settled.rows() > 2;
        if (byRows) {
            int start = settled.rows() * grid.width();
            cells.addAll(IntStream.range(start, start + grid.width() - 2)
                    .takeWhile(board::isHome)
                    .boxed()
                    .collect(Collectors.toSet()));
        }
        int inwards = byRows ? grid.width() : 1;
        if (errand.step() == Step.FOLLOW) {
            cells.add(errand.to() - inwards);
        } else if (errand.step() == Step.TURN_IN) {
            cells.add(errand.from() + inwards);
        }
        return cells;
    }
}
