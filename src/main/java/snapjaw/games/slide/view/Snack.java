package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** The fly that teases the frog, and the tongue that gets it. Points are in stage units from the frog's middle. */
final class Snack {
    private static final double FLY_SIDE = 34;
    private static final Point2D MOUTH = new Point2D(0, -7);
    private static final Point2D HAUNT = new Point2D(104, -34);
    private static final Point2D ROAMING = new Point2D(18, 16);

    /** Where the next fly comes from: behind the board. */
    private static final Point2D AWAY = new Point2D(220, -90);

    private static final double OUT_SECONDS = 0.12;
    private static final double BACK_SECONDS = 0.2;
    private static final double GONE_SECONDS = 3;
    private static final double ARRIVING_SECONDS = 1.5;

    private final Node fly;
    private final List<Line> tongue = List.of(tongue("tongue-edge"), tongue("tongue"));
    private final Group node = new Group();
    private double sinceSnap = GONE_SECONDS + ARRIVING_SECONDS;
    private double now;
    private Point2D at = HAUNT;

    Snack(Art art) {
        fly = art.view("slide/life/fly", FLY_SIDE, FLY_SIDE);
        node.getChildren().addAll(tongue);
        node.getChildren().add(fly);
        node.setManaged(false);
    }

    private static Line tongue(String styleClass) {
        Line line = new Line(MOUTH.getX(), MOUTH.getY(), MOUTH.getX(), MOUTH.getY());
        line.getStyleClass().add(styleClass);
        return line;
    }

    Node node() {
        return node;
    }

    /** Says whether there was a fly within reach. */
    boolean snap() {
        boolean inReach = sinceSnap >= GONE_SECONDS + ARRIVING_SECONDS;
        sinceSnap = inReach ? 0 : sinceSnap;
        return inReach;
    }

    boolean isTongueOut() {
        return sinceSnap < OUT_SECONDS + BACK_SECONDS;
    }

    void advance(double seconds) {
        now += seconds;
        sinceSnap += seconds;
        tongue.forEach(line -> line.setVisible(isTongueOut()));
        fly.setVisible(isTongueOut() || sinceSnap > GONE_SECONDS);
        if (isTongueOut()) {
            boolean caught = sinceSnap > OUT_SECONDS;
            Point2D tip = MOUTH.interpolate(
                    at, caught ? 1 - (sinceSnap - OUT_SECONDS) / BACK_SECONDS : sinceSnap / OUT_SECONDS);
            for (Line line : tongue) {
                line.setEndX(tip.getX());
                line.setEndY(tip.getY());
            }
            place(caught ? tip : at);
        } else {
            Point2D wandering = HAUNT.add(ROAMING.getX() * Math.sin(now * 1.3), ROAMING.getY() * Math.sin(now * 2.9));
            at = AWAY.interpolate(wandering, Ease.OUT.at((sinceSnap - GONE_SECONDS) / ARRIVING_SECONDS));
            place(at);
        }
    }

    private void place(Point2D point) {
        fly.setTranslateX(point.getX() - FLY_SIDE / 2);
        fly.setTranslateY(point.getY() - FLY_SIDE / 2);
    }
}
