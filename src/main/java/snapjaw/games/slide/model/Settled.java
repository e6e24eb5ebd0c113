package snapjaw.games.slide.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How many rows from the top, and columns from the left, are home for good. The last two of each never count: they
 * must be disturbed to finish the rest.
 */
public record Settled(int rows, int columns) {
    public static Settled of(Board board) {
        Grid grid = board.grid();
        int rows = grid.height() - 2;
        int columns = grid.width() - 2;
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (!board.isHome(cell)) {
                rows = Math.min(rows, grid.row(cell));
                columns = Math.min(columns, grid.column(cell));
            }
        }
        return new Settled(rows, columns);
    }

    /** The farther of the two, each way. */
    public Settled max(Settled other) {
        return new Settled(Math.max(rows, other.rows), Math.max(columns, other.columns));
    }

    /** The cells that are settled now and were not {@code earlier}, in reading order. */
    public List<Integer> cellsSince(Settled earlier, Grid grid) {
        return IntStream.range(0, grid.cells())
                .filter(cell -> holds(grid, cell) && !earlier.holds(grid, cell))
                .boxed()
                .toList();
    }

    private boolean holds(Grid grid, int cell) {
        return grid.row(cell) < rows || grid.column(cell) < columns;
    }
}
