package snapjaw.ui.play;

import javafx.animation.Animation;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.util.Duration;
import snapjaw.core.Vec;
import snapjaw.store.Avatar;
import snapjaw.ui.Portraits;
import snapjaw.ui.art.Art;

/** The player's character on a level map, in a pin that hops to the chosen level. */
final class Traveller {
    private static final double PIN_WIDTH = 68;
    private static final double PIN_HEIGHT = 88;
    private static final double FACE = 50;
    private static final double HOP_HEIGHT = 46;
    private static final Duration HOP = Duration.millis(260);

    private final Group pin;

    Traveller(Art art, Avatar avatar) {
        Node face = Portraits.of(art, avatar, FACE);
        face.relocate((PIN_WIDTH - FACE) / 2, (PIN_WIDTH - FACE) / 2);
        pin = new Group(art.view("ui/pin", PIN_WIDTH, PIN_HEIGHT), face);
        pin.relocate(-PIN_WIDTH / 2, -PIN_HEIGHT);
        pin.setMouseTransparent(true);
        pin.setId("traveller");
    }

    Node node() {
        return pin;
    }

    void standAt(Vec foot) {
        pin.setTranslateX(foot.x());
        pin.setTranslateY(foot.y());
    }

    Animation hopTo(Vec foot) {
        Vec from = new Vec(pin.getTranslateX(), pin.getTranslateY());
        return new Transition() {
            {
                setCycleDuration(HOP);
            }

            @Override
            protected void interpolate(double progress) {
                standAt(from.towards(foot, progress).plus(new Vec(0, -HOP_HEIGHT * Math.sin(Math.PI * progress))));
            }
        };
    }
}
