package snapjaw.games.slide.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snapjaw.core.BadInputException;

/**
 * An immutable position, always solvable. Tile {@code n} belongs in cell {@code n - 1}, and the
 * blank belongs bottom right.
 */
public final class Board {
    public static final int BLANK = 0;

    private final Grid grid;
    private final int[] tiles;
    private final int blank;

    private Board(Grid grid, int[] tiles) {
        this.grid = grid;
        this.tiles = tiles;
        this.blank = indexOf(tiles, BLANK);
    }

    public static Board solved(Grid grid) {
        int[] tiles = new int[grid.cells()];
        Arrays.setAll(tiles, cell -> (cell + 1) % tiles.length);
        return new Board(grid, tiles);
    }

    /** Takes the tiles row by row, and refuses any that are not a solvable board. */
    public static Board of(Grid grid, int... tiles) {
        if (tiles.length != grid.cells()) {
            throw new BadInputException("slide.refuse.count", grid, grid.cells(), tiles.length);
        }
        boolean[] seen = new boolean[tiles.length];
        for (int tile : tiles) {
            if (tile < 0 || tile >= tiles.length) {
                throw new BadInputException("slide.refuse.tile", tile, grid, tiles.length - 1);
            }
            if (seen[tile]) {
                throw new BadInputException("slide.refuse.twice", tile);
            }
            seen[tile] = true;
        }
        if (!isSolvable(grid, tiles)) {
            throw new BadInputException("slide.refuse.parity");
        }
        return new Board(grid, tiles.clone());
    }

    /**
     * Each step swaps the blank with a tile and moves it one cell, so the number of swaps that sort
     * the board and the blank's distance from home must be both even or both odd.
     */
    static boolean isSolvable(Grid grid, int[] tiles) {
        int swaps = 0;
        boolean[] visited = new boolean[tiles.length];
        for (int start = 0; start < tiles.length; start++) {
            for (int cell = start; !visited[cell]; cell = home(grid, tiles[cell])) {
                visited[cell] = true;
                swaps += cell == start ? 0 : 1;
            }
        }
        return (swaps + grid.distance(indexOf(tiles, BLANK), tiles.length - 1)) % 2 == 0;
    }

    /** The cell where a tile, or the blank, belongs. */
    public static int home(Grid grid, int tile) {
        return tile == BLANK ? grid.cells() - 1 : tile - 1;
    }

    public Grid grid() {
        return grid;
    }

    public int blank() {
        return blank;
    }

    public int tileAt(int cell) {
        return tiles[cell];
    }

    public int cellOf(int tile) {
        return indexOf(tiles, tile);
    }

    /** Whether a cell holds the tile that belongs there. The blank is no tile. */
    public boolean isHome(int cell) {
        return tiles[cell] == cell + 1;
    }

    public int tilesHome() {
        return (int) IntStream.range(0, tiles.length).filter(this::isHome).count();
    }

    public boolean isSolved() {
        return IntStream.range(0, tiles.length - 1).allMatch(this::isHome);
    }

    /** The sum of each tile's steps from home: no solution is shorter. */
    public int distanceFromHome() {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += cell == blank ? 0 : grid.distance(cell, tiles[cell] - 1);
        }
        return sum;
    }

    /** The push that a click on this cell makes, if it is in the blank's row or column. */
    public Optional<Move> moveFrom(int cell) {
        boolean inLine = grid.row(cell) == grid.row(blank) || grid.column(cell) == grid.column(blank);
        return cell == blank || !inLine
                ? Optional.empty()
                : Optional.of(new Move(Direction.between(grid, cell, blank), grid.distance(cell, blank)));
    }

    public boolean allows(Move move) {
        int cell = blank;
        for (int i = 0; i < move.tiles() && cell >= 0; i++) {
            cell = grid.source(cell, move.direction());
        }
        return cell >= 0;
    }

    public Board after(Move move) {
        return after(Move.steps(List.of(move)));
    }

    public Board after(List<Direction> steps) {
        int[] next = tiles.clone();
        int gap = blank;
        for (Direction step : steps) {
            int source = grid.source(gap, step);
            if (source < 0) {
                throw new BadInputException("slide.refuse.slide", step.letter());
            }
            next[gap] = next[source];
            next[source] = BLANK;
            gap = source;
        }
        return new Board(grid, next);
    }

    /** The same puzzle with rows as columns, and the tiles renumbered to match. */
    public Board transposed() {
        int[] next = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            next[grid.transpose(cell)] = cell == blank ? BLANK : grid.transpose(tiles[cell] - 1) + 1;
        }
        return new Board(grid.transposed(), next);
    }

    /** The smaller puzzle that is left once the top row is in place. */
    public Board withoutTopRow() {
        int width = grid.width();
        return of(
                new Grid(width, grid.height() - 1),
                Arrays.stream(tiles)
                        .skip(width)
                        .map(tile -> tile == BLANK ? BLANK : tile - width)
                        .toArray());
    }

    private static int indexOf(int[] tiles, int tile) {
        int cell = 0;
        while (tiles[cell] != tile) {
            cell++;
        }
        return cell;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && grid.equals(board.grid) && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    /** The form that {@link BoardParser} reads: {@code 1 2 3/4 0 6/7 5 8}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(tiles[0]);
        for (int cell = 1; cell < tiles.length; cell++) {
            text.append(grid.column(cell) == 0 ? '/' : ' ').append(tiles[cell]);
        }
        return text.toString();
    }
}
