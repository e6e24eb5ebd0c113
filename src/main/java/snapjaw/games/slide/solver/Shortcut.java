package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import snapjaw.core.Cancellation;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Grid;

/** The shortest way between two boards of any size that are known to lie close together, by iterative deepening. */
public final class Shortcut {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Grid grid;
    private final int[] tiles;
    private final int[] wantedCell;
    private final List<Direction> steps = new ArrayList<>();

    private Shortcut(Board from, Board to) {
        grid = from.grid();
        tiles = IntStream.range(0, grid.cells()).map(from::tileAt).toArray();
        wantedCell = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            wantedCell[to.tileAt(cell)] = cell;
        }
    }

    public static List<Direction> between(Board from, Board to) {
        Shortcut search = new Shortcut(from, to);
        int apart = IntStream.range(0, search.tiles.length)
                .filter(cell -> cell != from.blank())
                .map(cell -> search.stepsOff(from.tileAt(cell), cell))
                .sum();
        for (int length = apart; !search.reach(from.blank(), -1, apart, length); length += 2) {
            Cancellation.check();
        }
        return search.steps;
    }

    private boolean reach(int blank, int previousBlank, int apart, int slidesLeft) {
        if (apart == 0 || apart > slidesLeft) {
            return apart == 0;
        }
        for (Direction direction : DIRECTIONS) {
            int source = grid.source(blank, direction);
            if (source < 0 || source == previousBlank) {
                continue;
            }
            int tile = tiles[source];
            tiles[blank] = tile;
            steps.add(direction);
            if (reach(source, blank, apart + stepsOff(tile, blank) - stepsOff(tile, source), slidesLeft - 1)) {
                return true;
            }
            steps.removeLast();
            tiles[source] = tile;
        }
        return false;
    }

    private int stepsOff(int tile, int cell) {
        return grid.distance(cell, wantedCell[tile]);
    }
}
