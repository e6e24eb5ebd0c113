package snapjaw.ui;

import javafx.animation.Animation;
import javafx.animation.FadeTransition;
import javafx.animation.ScaleTransition;
import javafx.scene.Node;
import javafx.util.Duration;
import snapjaw.ui.art.Ease;

/** Short, finite animations for nodes. */
public final class Motion {
    private Motion() {}

    /** Springs a node to full size from {@code fromScale}. */
    public static Animation pop(Node node, double fromScale) {
        node.setScaleX(fromScale);
        node.setScaleY(fromScale);
        ScaleTransition pop = new ScaleTransition(Duration.millis(240), node);
        pop.setToX(1);
        pop.setToY(1);
        pop.setInterpolator(Ease.POP);
        return pop;
    }

    public static Animation fade(Node node, double toOpacity, double millis) {
        FadeTransition fade = new FadeTransition(Duration.millis(millis), node);
        fade.setToValue(toOpacity);
        return fade;
    }
}
