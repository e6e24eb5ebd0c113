package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;

/**
 * Solves any board, choosing the search that suits its size. One thread at a time may use a solver;
 * interrupting that thread cancels the search.
 */
public final class Solver {
    /** About a third of a second: enough to prove all but the rarest 4x4 boards. */
    private static final long QUICK_POSITIONS = 5_000_000;

    /** From here, about a shuffled 11x11, most moves go on placing rows, and a wide beam would save few. */
    private static final int FAR_FROM_HOME = 800;

    private final Map<Grid, OptimalSearch> searches = new HashMap<>();

    /** The shortest solution, however long that takes, if tables cover the size; else a good one. */
    public Solution best(Board board) {
        return best(board, length -> {});
    }

    /** As {@link #best(Board)}, telling {@code trying} each length before a search for it begins. */
    public Solution best(Board board, IntConsumer trying) {
        return Tables.cover(board.grid()) ? new Solution(search(board).solve(board, trying), true) : quick(board);
    }

    /** The shortest solution if that is soon found, and otherwise a good one. */
    public Solution quick(Board board) {
        Optional<List<Direction>> shortest = shortest(board);
        if (shortest.isPresent()) {
            return new Solution(shortest.get(), true);
        }
        List<Direction> steps = withoutBacktracks(good(board, widthFor(board)));
        return new Solution(steps, steps.size() == board.distanceFromHome());
    }

    Optional<List<Direction>> shortest(Board board) {
        return Tables.cover(board.grid())
                ? search(board).solve(board, QUICK_POSITIONS, length -> {})
                : Optional.empty();
    }

    private static int widthFor(Board board) {
        return board.distanceFromHome() > FAR_FROM_HOME ? BeamSearch.NARROW : BeamSearch.WIDE;
    }

    /** A beam search, or where that can't cope, the same on a board one line smaller. */
    private List<Direction> good(Board board, int beam) {
        Optional<List<Direction>> found = BeamSearch.suits(board) ? BeamSearch.solve(board, beam) : Optional.empty();
        return found.orElseGet(() -> peel(board, beam));
    }

    /** Places the top row or the left column, whichever is shorter, and solves what is left. */
    private List<Direction> peel(Board board, int beam) {
        if (board.grid().width() > board.grid().height()) {
            return peel(board.transposed(), beam).stream()
                    .map(Direction::transposed)
                    .toList();
        }
        List<Direction> steps = new ArrayList<>(RowPlacer.placeTopRow(board));
        Board rest = board.after(steps).withoutTopRow();
        steps.addAll(shortest(rest).orElseGet(() -> good(rest, beam)));
        return steps;
    }

    private static List<Direction> withoutBacktracks(List<Direction> steps) {
        List<Direction> kept = new ArrayList<>();
        for (Direction step : steps) {
            if (!kept.isEmpty() && kept.getLast() == step.opposite()) {
                kept.removeLast();
            } else {
                kept.add(step);
            }
        }
        return kept;
    }

    private OptimalSearch search(Board board) {
        return searches.computeIfAbsent(board.grid(), OptimalSearch::new);
    }
}
