package snapjaw.games.slide.view.board;

import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Move;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** Shows a move without hiding any tile: a ring round those that slide, and an arrow that nudges into the gap. */
final class Arrow {
    private static final double SIDE = 76;
    private static final double NUDGES_A_SECOND = 1.6;

    // As shares of a cell.
    private static final double SET_BACK = 0.25;
    private static final double NUDGE = 0.2;

    private final Region ring = new Region();
    private final ArtView arrow;
    private final Group node;
    private Point2D nudge = Point2D.ZERO;
    private double age;

    Arrow(Art art) {
        arrow = art.view("slide/arrow", SIDE, SIDE);
        ring.getStyleClass().add("move-ring");
        ring.setManaged(false);
        node = new Group(ring, arrow);
        node.setManaged(false);
        hide();
    }

    Node node() {
        return node;
    }

    void show(Move move, Point2D gapCentre, double pitch) {
        Direction way = move.direction();
        Point2D step = new Point2D(way.dx(), way.dy()).multiply(pitch);
        surround(ring, move, gapCentre, pitch);
        Point2D rest = gapCentre.subtract(step.multiply(SET_BACK));
        arrow.relocate(rest.getX() - SIDE / 2, rest.getY() - SIDE / 2);
        arrow.setScaleX(Math.min(1, pitch / SIDE));
        arrow.setScaleY(arrow.getScaleX());
        arrow.setRotate(Math.toDegrees(Math.atan2(way.dy(), way.dx())));
        nudge = step.multiply(NUDGE);
        age = 0;
        node.setVisible(true);
        advance(0);
    }

    /** Lays a region over the tiles that a move pushes. */
    static void surround(Region region, Move move, Point2D gapCentre, double pitch) {
        Direction way = move.direction();
        Point2D middle = gapCentre.subtract(new Point2D(way.dx(), way.dy()).multiply(pitch * (move.tiles() + 1) / 2));
        double width = pitch * (way.dx() == 0 ? 1 : move.tiles());
        double height = pitch * (way.dy() == 0 ? 1 : move.tiles());
        region.resizeRelocate(middle.getX() - width / 2, middle.getY() - height / 2, width, height);
    }

    void hide() {
        node.setVisible(false);
    }

    void advance(double seconds) {
        if (node.isVisible()) {
            age += seconds;
            double reach = Math.abs(Math.sin(Math.PI * NUDGES_A_SECOND * age));
            arrow.setTranslateX(nudge.getX() * reach);
            arrow.setTranslateY(nudge.getY() * reach);
        }
    }
}
