package snapjaw.shell.lobby;

import javafx.scene.Node;
import snapjaw.ui.art.Art;

/** Flutters about a spot. */
public final class Butterfly {
    private final Node wings;

    public Butterfly(Art art, double x, double y) {
        wings = new Parts(art, 1).at("butterfly", x, y);
        wings.setMouseTransparent(true);
    }

    public Node node() {
        return wings;
    }

    public void pose(double seconds) {
        wings.setTranslateX(46 * Math.sin(seconds * 0.55));
        wings.setTranslateY(16 * Math.sin(seconds * 1.3) + 4 * Math.sin(seconds * 4.1));
        wings.setRotate(24 * Math.cos(seconds * 0.55));
        wings.setScaleX(0.35 + 0.65 * Math.abs(Math.cos(seconds * 7)));
    }
}
