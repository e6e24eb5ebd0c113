package snapjaw.ui;

import javafx.animation.AnimationTimer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** A readout of the frames drawn in the last second, and of the longest wait for one. */
final class FrameRate extends AnimationTimer {
    private static final double SECOND = 1e9;

    private final StackPane layer = new StackPane();
    private long since;
    private long latest;
    private long longest;
    private int frames;

    FrameRate() {
        layer.setMouseTransparent(true);
        layer.setAlignment(Pos.BOTTOM_LEFT);
    }

    Node layer() {
        return layer;
    }

    void show(boolean wanted) {
        layer.getChildren().clear();
        since = 0;
        if (wanted) {
            start();
        } else {
            stop();
        }
    }

    @Override
    public void handle(long now) {
        frames++;
        longest = Math.max(longest, now - latest);
        latest = now;
        if (since == 0 || now - since >= SECOND) {
            if (since != 0) {
                String words =
                        Text.of("ui.frameRate", Math.round(frames * SECOND / (now - since)), longest / 1_000_000);
                Label readout = Labels.of(words, "frame-rate");
                layer.getChildren().setAll(readout);
            }
            since = now;
            frames = 0;
            longest = 0;
        }
    }
}
