package snapjaw.games.jelly.view.land;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Svg;

/** The ground at one pixel density, as tiles that are painted just ahead of the camera and dropped behind it. */
final class GroundTiles {
    /** Tiles are painted this far outside the window, and kept until they are twice as far. */
    private static final int AHEAD = 2;

    private record Cell(int column, int row) {}

    private record Range(int left, int top, int right, int bottom) {
        Range grown(int by) {
            return new Range(left - by, top - by, right + by, bottom + by);
        }

        boolean contains(Cell cell) {
            return cell.column() >= left && cell.column() <= right && cell.row() >= top && cell.row() <= bottom;
        }

        Stream<Cell> cells() {
            return IntStream.rangeClosed(left, right)
                    .boxed()
                    .flatMap(column -> IntStream.rangeClosed(top, bottom).mapToObj(row -> new Cell(column, row)));
        }
    }

    private final Map<Cell, Optional<Sprite>> tiles = new ConcurrentHashMap<>();
    private final GroundPainter painter;
    private final double density;
    private final double side;
    private volatile Range shown = new Range(0, 0, -1, -1);

    GroundTiles(GroundPainter painter) {
        this.painter = painter;
        density = painter.density();
        side = painter.side();
    }

    double density() {
        return density;
    }

    /** Paints what a view needs on the calling thread. */
    void prepare(Rectangle2D view) {
        rangeOf(view).cells().forEach(this::tile);
    }

    void draw(GraphicsContext g, Rectangle2D view, Executor background) {
        Range range = rangeOf(view);
        if (!range.equals(shown)) {
            shown = range;
            tiles.keySet().removeIf(cell -> !range.grown(2 * AHEAD).contains(cell));
            background.execute(() -> range.grown(AHEAD)
                    .cells()
                    .takeWhile(cell -> range.equals(shown))
                    .forEach(this::tile));
        }
        range.cells()
                .forEach(cell -> tile(cell).ifPresent(tile -> tile.draw(g, cell.column() * side, cell.row() * side)));
    }

    private Range rangeOf(Rectangle2D view) {
        return new Range(index(view.getMinX()), index(view.getMinY()), index(view.getMaxX()), index(view.getMaxY()));
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / side);
    }

    private Optional<Sprite> tile(Cell cell) {
        Optional<Sprite> known = tiles.get(cell);
        return known != null ? known : tiles.computeIfAbsent(cell, this::paint);
    }

    private Optional<Sprite> paint(Cell cell) {
        return painter.tile(cell.column(), cell.row()).map(tile -> new Sprite(Svg.toImage(tile), 0, 0, density));
    }
}
