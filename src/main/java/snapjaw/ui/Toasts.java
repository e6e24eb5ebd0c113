package snapjaw.ui;

import javafx.animation.Animation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Passing messages, above every screen. */
final class Toasts {
    private static final int MOST_AT_ONCE = 3;
    private static final double READING_MILLIS_A_LETTER = 60;

    private final VBox layer = new VBox();

    Toasts(String... styleClasses) {
        layer.getStyleClass().addAll(styleClasses);
        layer.setMouseTransparent(true);
    }

    Node layer() {
        return layer;
    }

    void show(String message, @Nullable Node picture) {
        layer.getChildren().removeIf(shown -> message.equals(shown.getUserData()));
        if (layer.getChildren().size() == MOST_AT_ONCE) {
            layer.getChildren().removeFirst();
        }
        Label toast = Labels.paragraph(message, "toast");
        toast.setGraphic(picture);
        toast.setUserData(message);
        layer.getChildren().add(toast);
        Motion.pop(toast, 0.7).play();
        Animation fade = Motion.fade(toast, 0, 300);
        fade.setDelay(Duration.millis(2000 + READING_MILLIS_A_LETTER * message.length()));
        fade.setOnFinished(event -> layer.getChildren().remove(toast));
        fade.play();
    }
}
