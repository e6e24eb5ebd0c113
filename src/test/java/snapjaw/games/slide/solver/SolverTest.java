package snapjaw.games.slide.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.model.Shuffle;

class SolverTest {
    private static final Board EIGHTY_MOVES = BoardParser.parse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");

    private final Solver solver = new Solver();

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x2", "2x3", "4x2", "2x4"})
    void everySmallBoardIsSolvedAsShortlyAsBreadthFirstSearchDoes(String grid) {
        distances(Grid.parse(grid), Integer.MAX_VALUE).forEach(this::assertShortest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x2", "2x6", "4x3", "3x4", "4x4"})
    void theNearestBoardsOfLargerSizesAreToo(String grid) {
        distances(Grid.parse(grid), 4000).forEach(this::assertShortest);
    }

    @Test
    void korfsHundredHaveTheirPublishedLengths() throws IOException {
        List<String[]> rows = published("fifteen-korf100.tsv");
        assertThat(rows).hasSize(100);
        rows.forEach(row -> assertShortest(BoardParser.parse(row[0]), Integer.parseInt(row[1])));
    }

    @Test
    @Tag("proof")
    void theEightPuzzleHasItsPublishedDepthCounts() throws IOException {
        Map<Integer, Long> expected = published("eight-puzzle-depth-counts.tsv").stream()
                .collect(Collectors.toMap(row -> Integer.valueOf(row[0]), row -> Long.valueOf(row[1])));
        Map<Integer, Long> found = distances(Grid.square(3), Integer.MAX_VALUE).keySet().stream()
                .collect(Collectors.groupingBy(board -> solver.quick(board).length(), Collectors.counting()));
        assertThat(found).isEqualTo(expected);
    }

    @Test
    @Tag("proof")
    void fiveByFiveAnswersAreWithinATenthOfOptimal() throws IOException {
        List<String[]> rows = published("twentyfour-korf-felner50.tsv");
        int found = rows.stream()
                .mapToInt(row -> solved(BoardParser.parse(row[0])).length())
                .sum();
        int optimal = rows.stream().mapToInt(row -> Integer.parseInt(row[1])).sum();
        assertThat(found).isBetween(optimal, optimal * 11 / 10);
    }

    @Test
    @Tag("proof")
    void theHardestBoardTakesEightyMoves() {
        assertShortest(EIGHTY_MOVES, 80);
    }

    @Test
    void theHardestBoardGetsAQuickAnswerThatClaimsNoProof() {
        Solution solution = solved(EIGHTY_MOVES);
        assertThat(solution.shortest()).isFalse();
        assertThat(solution.length()).isBetween(80, 100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x5", "3x5", "2x16", "16x3", "16x16"})
    void largeBoardsAreSolvedWithoutAClaimOfProof(String grid) {
        assertThat(solved(Shuffle.FULL.deal(Grid.parse(grid), new Random(3))).shortest())
                .isFalse();
    }

    @Test
    void aGentleShuffleOfTheLargestBoardGetsAShortAnswer() {
        Board board = Shuffle.GENTLE.deal(Grid.square(16), new Random(3));
        assertThat(solved(board).length()).isLessThanOrEqualTo(64);
    }

    @Property(tries = 300, seed = "1")
    void theTopRowCanAlwaysBePlaced(
            @ForAll @IntRange(min = 2, max = 6) int width,
            @ForAll @IntRange(min = 3, max = 6) int height,
            @ForAll long seed) {
        Board board = Shuffle.FULL.deal(new Grid(width, height), new Random(seed));
        Board placed = board.after(RowPlacer.placeTopRow(board));
        for (int cell = 0; cell < width; cell++) {
            assertThat(placed.tileAt(cell)).isEqualTo(cell + 1);
        }
    }

    @Test
    void aTableIsSharedWhileInUseAndFreedAfterwards() {
        Grid grid = new Grid(2, 5);
        assertThat(Tables.of(grid)).isSameAs(Tables.of(grid));
        WeakReference<PatternTable> unused = new WeakReference<>(Tables.of(grid));
        System.gc();
        assertThat(unused.get()).isNull();
    }

    @Test
    void anInterruptStopsTheSearch() {
        try {
            assertThatThrownBy(() -> solver.best(
                            EIGHTY_MOVES, length -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private Solution solved(Board board) {
        Solution solution = solver.quick(board);
        assertThat(board.after(solution.steps()).isSolved()).isTrue();
        return solution;
    }

    private void assertShortest(Board board, int length) {
        Solution solution = solver.best(board);
        assertThat(solution.length()).as("%s", board).isEqualTo(length);
        assertThat(solution.shortest() && board.after(solution.steps()).isSolved())
                .isTrue();
    }

    private static Map<Board, Integer> distances(Grid grid, int limit) {
        Map<Board, Integer> distances = new LinkedHashMap<>(Map.of(Board.solved(grid), 0));
        Deque<Board> queue = new ArrayDeque<>(distances.keySet());
        while (!queue.isEmpty() && distances.size() < limit) {
            Board board = queue.remove();
            for (Direction direction : Direction.values()) {
                Move move = new Move(direction, 1);
                if (board.allows(move) && distances.putIfAbsent(board.after(move), distances.get(board) + 1) == null) {
                    queue.add(board.after(move));
                }
            }
        }
        return distances;
    }

    private static List<String[]> published(String name) throws IOException {
        Path file = Path.of("../shared/data", name);
        assumeTrue(Files.exists(file));
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
    }
}
