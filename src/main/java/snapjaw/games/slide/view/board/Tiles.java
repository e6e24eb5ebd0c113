package snapjaw.games.slide.view.board;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Grid;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** The tiles of one size of board, with the one that is missing until the end. */
final class Tiles {
    private static final double GAP_SHARE = 0.016;

    // How far through the ending each part is over.
    private static final double DROPPED = 0.4;
    private static final double MERGED = 0.8;

    private final Grid grid;
    private final double pitch;
    private final double margin;
    private final Pane pane = new Pane();
    private final ImageView socket;
    private final ImageView whole = new ImageView();

    /** By the cell where each belongs, so the last is the missing one. */
    private final List<Tile> tiles;

    Tiles(Art art, Grid grid, double longestSide) {
        this.grid = grid;
        pitch = pitchOf(grid, longestSide);
        margin = Math.ceil(pitch * GAP_SHARE);
        double side = pitch - 2 * margin;
        ImageView bevel = art.view("slide/bevel", side, side);
        ImageView back = art.view("slide/tile-back", side, side);
        socket = art.view("slide/socket", side, side);
        pane.getChildren().add(socket);
        markGap(grid.cells() - 1);
        tiles = IntStream.range(0, grid.cells())
                .mapToObj(cell -> new Tile(cell + 1, side, bevel.imageProperty(), back.imageProperty()))
                .toList();
        gather();
        tiles.forEach(tile -> pane.getChildren().add(tile.node()));
        whole.setFitWidth(pitch * grid.width());
        whole.setFitHeight(pitch * grid.height());
        pane.getChildren().add(whole);
        pane.setPrefSize(whole.getFitWidth(), whole.getFitHeight());
        pane.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        pane.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        finish(0);
    }

    static double pitchOf(Grid grid, double longestSide) {
        return Math.floor(longestSide / Math.max(grid.width(), grid.height()));
    }

    Grid grid() {
        return grid;
    }

    Pane pane() {
        return pane;
    }

    /** The distance from one tile to the next. */
    double pitch() {
        return pitch;
    }

    Point2D corner(int cell) {
        return new Point2D(grid.column(cell) * pitch + margin, grid.row(cell) * pitch + margin);
    }

    Point2D centre(int cell) {
        return new Point2D(grid.column(cell) + 0.5, grid.row(cell) + 0.5).multiply(pitch);
    }

    /** A carving on the tray's floor tells the gap from a dark tile. */
    void markGap(int cell) {
        socket.relocate(corner(cell).getX(), corner(cell).getY());
    }

    /** Puts every tile in its home. */
    void gather() {
        for (int cell = 0; cell < grid.cells(); cell++) {
            tiles.get(cell).jump(corner(cell));
        }
    }

    Tile at(Board board, int cell) {
        return tiles.get(Board.home(grid, board.tileAt(cell)));
    }

    void paint(Faces faces) {
        switch (faces) {
            case Faces.Plain plain -> tiles.forEach(tile -> tile.paint("plain"));
            case Faces.Fringe fringe ->
                IntStream.range(0, tiles.size()).forEach(cell -> tiles.get(cell).paint(fringe.styleOf(grid, cell)));
            case Faces.Picture picture -> paintPicture(picture);
        }
    }

    private void paintPicture(Faces.Picture picture) {
        List<Rectangle2D> slices = picture.slices(grid);
        BitSet alike = picture.lookalikes(grid);
        for (int cell = 0; cell < tiles.size(); cell++) {
            tiles.get(cell).paint(picture.image(), slices.get(cell), picture.numbered() || alike.get(cell));
        }
        whole.setImage(picture.image());
        whole.setViewport(picture.window(grid));
    }

    void turnFaceDown(boolean down) {
        tiles.forEach(tile -> tile.turnFaceDown(down));
    }

    void advance(double seconds) {
        tiles.forEach(tile -> tile.advance(seconds));
    }

    /** The ending, from 0 to 1: the missing tile drops in, the gaps close, and the picture is whole. */
    void finish(double progress) {
        double merged = Ease.SMOOTH.at((progress - DROPPED) / (MERGED - DROPPED));
        tiles.forEach(tile -> tile.merge(merged, pitch));
        Node missing = tiles.getLast().node();
        missing.setVisible(progress > 0);
        missing.setScaleX(missing.getScaleX() * Ease.POP.at(progress / DROPPED));
        missing.setScaleY(missing.getScaleX());
        whole.setOpacity(Ease.SMOOTH.at((progress - MERGED) / (1 - MERGED)));
        whole.setVisible(whole.getOpacity() > 0);
    }
}
