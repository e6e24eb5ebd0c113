package snapjaw.games.slide.view.board;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import snapjaw.games.slide.model.Direction;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** The coach's arrow, which nudges a tile the way that it should go. */
final class Arrow {
    private static final double SIDE = 76;
    private static final double NUDGES_A_SECOND = 1.6;

    private final ArtView view;
    private Point2D nudge = Point2D.ZERO;
    private double age;

    Arrow(Art art) {
        view = art.view("slide/arrow", SIDE, SIDE);
        view.setId("arrow");
        view.setManaged(false);
        view.setVisible(false);
    }

    Node node() {
        return view;
    }

    void show(Point2D tileCorner, double pitch, Direction direction) {
        view.relocate(tileCorner.getX() + (pitch - SIDE) / 2, tileCorner.getY() + (pitch - SIDE) / 2);
        view.setScaleX(Math.min(1, pitch / SIDE));
        view.setScaleY(view.getScaleX());
        view.setRotate(Math.toDegrees(Math.atan2(direction.dy(), direction.dx())));
        view.setVisible(true);
        nudge = new Point2D(direction.dx(), direction.dy()).multiply(Math.min(pitch, SIDE) / 4);
        age = 0;
        advance(0);
    }

    void hide() {
        view.setVisible(false);
    }

    void advance(double seconds) {
        age += seconds;
        double reach = Math.abs(Math.sin(Math.PI * NUDGES_A_SECOND * age));
        view.setTranslateX(nudge.getX() * reach);
        view.setTranslateY(nudge.getY() * reach);
    }
}
