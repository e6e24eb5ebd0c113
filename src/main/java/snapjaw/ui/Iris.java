package snapjaw.ui;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.util.Duration;

/** A round shutter between the lobby and a game. It closes while the next screen loads, and never holds that up. */
final class Iris {
    private static final Duration CLOSING = Duration.millis(220);
    private static final Duration OPENING = Duration.millis(320);

    private final Pane layer;
    private final Circle ring = new Circle();
    private final DoubleProperty openness = new SimpleDoubleProperty(1);
    private final Timeline motion = new Timeline();

    Iris(Pane layer) {
        this.layer = layer;
        ring.setFill(null);
        ring.setStroke(Theme.JUNGLE);
        ring.setManaged(false);
        layer.getChildren().addFirst(ring);
        openness.subscribe(this::shape);
    }

    void close() {
        moveTo(0, CLOSING);
    }

    /** Opens from the very middle, unless it was never asked to close. */
    void open() {
        if (openness.get() < 1 || motion.getStatus() == Timeline.Status.RUNNING) {
            motion.stop();
            openness.set(0);
            moveTo(1, OPENING);
        }
    }

    private void moveTo(double target, Duration time) {
        motion.stop();
        motion.getKeyFrames().setAll(new KeyFrame(time, new KeyValue(openness, target, Interpolator.EASE_BOTH)));
        motion.playFromStart();
    }

    /** The ring's stroke reaches from the edge of the opening to beyond the window's corners. */
    private void shape(Number share) {
        double corner = Math.hypot(layer.getWidth(), layer.getHeight()) / 2 + 1;
        double hole = corner * share.doubleValue();
        ring.setVisible(share.doubleValue() < 1);
        ring.setCenterX(layer.getWidth() / 2);
        ring.setCenterY(layer.getHeight() / 2);
        ring.setRadius((corner + hole) / 2);
        ring.setStrokeWidth(corner - hole);
    }
}
