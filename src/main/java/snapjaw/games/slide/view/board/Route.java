package snapjaw.games.slide.view.board;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** Shows where a tile should go: a ring round the tile, a dashed one round the place, and a trail of dots between. */
final class Route {
    private static final double CORNER_SHARE = 0.18;
    private static final double INSET = 3;

    /** The trail keeps this share of a cell clear at each end, so that numbers stay legible. */
    private static final double CLEARANCE = 0.32;

    private final Group node = new Group();

    /** Each mark is drawn twice, dark under light, to stand out on any picture. */
    private final List<Marks> coats = List.of(new Marks("route-edge"), new Marks("route-face"));

    private final class Marks {
        final Rectangle tile = new Rectangle();
        final Rectangle place = new Rectangle();
        final Line trail = new Line();

        Marks(String coat) {
            tile.getStyleClass().addAll(coat, "route-tile");
            place.getStyleClass().addAll(coat, "route-place");
            trail.getStyleClass().addAll(coat, "route-trail");
            node.getChildren().addAll(place, tile, trail);
        }
    }

    Route() {
        node.setId("route");
        node.setManaged(false);
        hide();
    }

    Node node() {
        return node;
    }

    /** The points are the centres of cells. */
    void show(Point2D from, Point2D to, double pitch) {
        Point2D clearance = to.subtract(from).normalize().multiply(CLEARANCE * pitch);
        for (Marks marks : coats) {
            surround(marks.tile, from, pitch);
            surround(marks.place, to, pitch);
            marks.trail.setStartX(from.getX() + clearance.getX());
            marks.trail.setStartY(from.getY() + clearance.getY());
            marks.trail.setEndX(to.getX() - clearance.getX());
            marks.trail.setEndY(to.getY() - clearance.getY());
        }
        node.setVisible(true);
    }

    void hide() {
        node.setVisible(false);
    }

    private static void surround(Rectangle ring, Point2D centre, double pitch) {
        double side = pitch - 2 * INSET;
        ring.setX(centre.getX() - side / 2);
        ring.setY(centre.getY() - side / 2);
        ring.setWidth(side);
        ring.setHeight(side);
        ring.setArcWidth(side * CORNER_SHARE);
        ring.setArcHeight(side * CORNER_SHARE);
    }
}
