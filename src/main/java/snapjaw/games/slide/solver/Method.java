package snapjaw.games.slide.solver;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Settled;

/**
 * The way that people learn to solve: rows from the top until two are left, then their columns from the left. It names
 * a tile and where to take it, and leaves the moves to the player. One method follows one attempt.
 */
public final class Method {
    /** The last two tiles of a line go in together, which takes the steps from {@link #PARK} to {@link #UNTANGLE}. */
    public enum Step {
        FETCH,
        /** The last tile but one waits in the last one's home. */
        PARK,
        /** The last tile lines up behind it. */
        FOLLOW,
        /** Both slide home. */
        TURN_IN,
        /** The pair is the wrong way round, and one of them must leave before the other is parked again. */
        UNTANGLE,
        /** Only three tiles are left, and they go round. */
        CIRCLE
    }

    /** Take the tile in one cell to another. */
    public record Errand(Step step, int from, int to) {}

    private record Tangle(Grid grid, int home) {}

    /** The first slides out of a tangle leave boards that look untangled, so it is remembered until it is undone. */
    private @Nullable Tangle tangle;

    /** The board must not be solved. */
    public Errand next(Board board) {
        Grid grid = board.grid();
        Settled settled = Settled.of(board);
        int first = settled.rows() * grid.width() + settled.columns();
        int columnsLeft = grid.width() - settled.columns();
        if (grid.height() - settled.rows() > 2) {
            int pair = first + columnsLeft - 2;
            for (int home = first; home < pair; home++) {
                if (!board.isHome(home)) {
                    return new Errand(Step.FETCH, owner(board, home), home);
                }
            }
            return pair(board, pair, 1, grid.width());
        }
        if (columnsLeft > 2) {
            return pair(board, first, grid.width(), 1);
        }
        int astray = IntStream.range(first, grid.cells())
                .filter(cell -> !board.isHome(cell))
                .findFirst()
                .orElseThrow();
        return new Errand(Step.CIRCLE, owner(board, astray), astray);
    }

    /** Adding {@code along} to a cell follows the line, and adding {@code inwards} leaves it. */
    private Errand pair(Board board, int home, int along, int inwards) {
        int corner = home + along;
        int behind = corner + inwards;
        int clear = home + 2 * inwards;
        int leader = owner(board, home);
        int follower = owner(board, corner);
        if (leader == home && follower == behind && board.blank() == corner) {
            return new Errand(Step.FETCH, follower, corner);
        }
        Tangle here = new Tangle(board.grid(), home);
        boolean trapped =
                leader == corner && (follower == home || (follower == home + inwards && board.blank() == home));
        tangle = trapped || (here.equals(tangle) && follower != clear) ? here : null;
        if (tangle != null) {
            return new Errand(Step.UNTANGLE, follower, clear);
        }
        if (leader != corner) {
            return new Errand(Step.PARK, leader, corner);
        }
        return follower == behind ? new Errand(Step.TURN_IN, leader, home) : new Errand(Step.FOLLOW, follower, behind);
    }

    /** Where the tile that belongs in a cell is now. */
    private static int owner(Board board, int home) {
        return board.cellOf(home + 1);
    }
}
