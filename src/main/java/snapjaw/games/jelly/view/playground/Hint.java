package snapjaw.games.jelly.view.playground;

import javafx.scene.Node;
import javafx.scene.control.Label;
import snapjaw.core.FixedStep;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** One line on what the tool or the scene is for. It goes at the player's first press, or by itself. */
final class Hint {
    private static final int TICKS = 8 * FixedStep.TICKS_PER_SECOND;
    private static final double HEIGHT = -235;

    private final Label label = Labels.of("", "pill", "lesson");
    private int ticksLeft;

    Hint() {
        label.setId("jelly-hint");
        label.setMouseTransparent(true);
        label.setTranslateY(HEIGHT);
    }

    Node node() {
        return label;
    }

    void show(String textKey) {
        label.setText(Text.of(textKey));
        label.setVisible(true);
        ticksLeft = TICKS;
    }

    void dismiss() {
        label.setVisible(false);
    }

    void tick() {
        if (--ticksLeft == 0) {
            dismiss();
        }
    }
}
