package snapjaw.games.jelly.view.adventure;

import javafx.scene.Node;
import snapjaw.ui.art.Ease;

/** A part of the HUD that drops in and fades away. It moves by ticks, so a pause holds it still. */
final class Notice {
    private static final int ARRIVAL_TICKS = 12;
    private static final double DROP = 16;

    private final Node node;
    private int ticksIn;

    Notice(Node node) {
        this.node = node;
        node.setMouseTransparent(true);
        node.setVisible(false);
    }

    /** Makes it drop in afresh, for new words. */
    void restart() {
        ticksIn = 0;
    }

    void tick(boolean wanted) {
        ticksIn = Math.clamp(ticksIn + (wanted ? 1 : -1), 0, ARRIVAL_TICKS);
        double arrived = (double) ticksIn / ARRIVAL_TICKS;
        node.setVisible(ticksIn > 0);
        node.setOpacity(Ease.OUT.at(arrived));
        node.setTranslateY(DROP * (Ease.POP.at(arrived) - 1));
    }
}
