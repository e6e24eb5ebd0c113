package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import snapjaw.core.Cancellation;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;

/**
 * Puts the top row of a board with three or more rows in place, as a person would: a tile at a time,
 * each by its shortest route, and the last two together. It always succeeds.
 */
final class RowPlacer {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** The last two tiles can always be sorted within the corner two cells wide and three deep. */
    private static final int CORNER_ROWS = 3;

    private static final int CORNER_CELLS = 2 * CORNER_ROWS;

    private final Grid grid;
    private final int cells;
    private final boolean[] locked;
    private final List<Direction> steps = new ArrayList<>();
    private Board board;

    private RowPlacer(Board board) {
        this.board = board;
        grid = board.grid();
        cells = grid.cells();
        locked = new boolean[cells];
    }

    static List<Direction> placeTopRow(Board board) {
        RowPlacer placer = new RowPlacer(board);
        int width = board.grid().width();
        for (int tile = 1; tile <= width - 2; tile++) {
            int home = tile - 1;
            placer.fetch(tile, cell -> cell == home);
            placer.locked[home] = true;
        }
        placer.placeLastPair(width - 1, width);
        return placer.steps;
    }

    private void placeLastPair(int first, int last) {
        int corner = last - 1;
        if (!inCorner(board.cellOf(first)) || !inCorner(board.cellOf(last))) {
            fetch(first, cell -> cell == corner);
            locked[corner] = true;
            fetch(last, this::inCorner);
            locked[corner] = false;
        }
        int home = (first - 1) + (last - 1) * cells;
        route(board.cellOf(first) + board.cellOf(last) * cells, 2, this::inCorner, places -> places == home);
    }

    private boolean inCorner(int cell) {
        return grid.row(cell) < CORNER_ROWS && grid.column(cell) >= grid.width() - 2;
    }

    private void fetch(int tile, IntPredicate arrived) {
        route(board.cellOf(tile), 1, cell -> true, arrived);
    }

    /**
     * Searches breadth first, following only the blank and one or two tiles. A state is their cells,
     * as the digits of one number with the blank's lowest; {@code places} is that without the blank.
     */
    private void route(int places, int tiles, IntPredicate allowed, IntPredicate arrived) {
        Cancellation.check();
        byte[] cameBy = new byte[tiles == 1 ? cells * cells : cells * cells * cells];
        // The blank goes anywhere, with one tile that does too or with two that stay in the corner.
        int[] queue = new int[cells * Math.max(cells, CORNER_CELLS * CORNER_CELLS)];
        int start = places * cells + board.blank();
        Arrays.fill(cameBy, (byte) -1);
        cameBy[start] = 0;
        queue[0] = start;
        int head = 0;
        for (int tail = 1; !arrived.test(queue[head] / cells); head++) {
            int state = queue[head];
            for (Direction direction : DIRECTIONS) {
                int next = slide(state, tiles, direction, allowed);
                if (next >= 0 && cameBy[next] < 0) {
                    cameBy[next] = (byte) direction.ordinal();
                    queue[tail++] = next;
                }
            }
        }
        List<Direction> backwards = new ArrayList<>();
        for (int state = queue[head]; state != start; ) {
            backwards.add(DIRECTIONS[cameBy[state]]);
            state = slide(state, tiles, backwards.getLast().opposite(), allowed);
        }
        steps.addAll(backwards.reversed());
        board = board.after(backwards.reversed());
    }

    /** The state after a slide, or -1 if it would disturb a placed tile or stray out of bounds. */
    private int slide(int state, int tiles, Direction direction, IntPredicate allowed) {
        int to = state % cells;
        int from = grid.source(to, direction);
        if (from < 0 || locked[from]) {
            return -1;
        }
        int next = state - to + from;
        for (int tile = 0, weight = cells; tile < tiles; tile++, weight *= cells) {
            if (state / weight % cells == from) {
                return allowed.test(to) ? next + (to - from) * weight : -1;
            }
        }
        return next;
    }
}
