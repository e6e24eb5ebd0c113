package snapjaw.games.slide.view;

import java.util.concurrent.ThreadLocalRandom;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** Lotus petals that burst from the board's edge and flutter down. */
final class Petals {
    private static final int COUNT = 36;
    private static final int KINDS = 3;
    private static final double SIDE = 34;
    private static final double START_RADIUS = 270;
    private static final double FLIGHT = 330;
    private static final double FALL = 240;

    private final StackPane layer = new StackPane();

    Petals(Art art) {
        for (int i = 0; i < COUNT; i++) {
            layer.getChildren().add(art.view("slide/petal-" + i % KINDS, SIDE, SIDE));
        }
        layer.setMouseTransparent(true);
        layer.setVisible(false);
    }

    Node node() {
        return layer;
    }

    Animation shower() {
        double[] vigour = ThreadLocalRandom.current().doubles(COUNT, 0.3, 1).toArray();
        return new Transition() {
            {
                setCycleDuration(Duration.seconds(1.8));
                setDelay(Duration.seconds(0.4));
                setInterpolator(Interpolator.LINEAR);
            }

            @Override
            protected void interpolate(double progress) {
                layer.setVisible(progress < 1);
                for (int i = 0; i < COUNT; i++) {
                    fly(layer.getChildren().get(i), 2 * Math.PI * i / COUNT, vigour[i], progress);
                }
            }
        };
    }

    private static void fly(Node petal, double angle, double vigour, double progress) {
        Point2D at = new Point2D(Math.cos(angle), Math.sin(angle))
                .multiply(START_RADIUS + FLIGHT * vigour * Ease.OUT.at(progress));
        petal.setTranslateX(at.getX());
        petal.setTranslateY(at.getY() + FALL * progress * progress);
        petal.setRotate(Math.toDegrees(angle) + 500 * vigour * progress);
        petal.setScaleX(0.7 + 0.3 * Math.cos(18 * vigour * progress));
        petal.setOpacity(Math.min(1, 4 * (1 - progress)));
    }
}
