package snapjaw.games.slide.view;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** A fish that leaps from the pond now and then, in the corner below the right-hand panels. */
final class Koi {
    private static final double PERIOD = 13;
    private static final double LEAP_BEGINS = 5;
    private static final double LEAP_SECONDS = 0.9;
    private static final double RIPPLE_SECONDS = 1.4;

    // In stage units, from the stage's centre.
    private static final double START_X = 390;
    private static final double WATER_Y = 292;
    private static final double REACH = 130;
    private static final double HEIGHT = 64;

    /** It grows out of the water, and shrinks into it, over this share of the leap. */
    private static final double SURFACING = 0.15;

    private final Node fish;
    private final Node rise;
    private final Node splash;
    private final StackPane layer;
    private double now;

    Koi(Art art) {
        fish = art.view("slide/life/koi", 72, 42);
        rise = ripple(art, START_X);
        splash = ripple(art, START_X + REACH);
        layer = new StackPane(rise, splash, fish);
        layer.setMouseTransparent(true);
        advance(0);
    }

    private static Node ripple(Art art, double x) {
        Node ripple = art.view("slide/life/ripple", 112, 36);
        ripple.setTranslateX(x);
        ripple.setTranslateY(WATER_Y);
        return ripple;
    }

    Node node() {
        return layer;
    }

    void advance(double seconds) {
        now = (now + seconds) % PERIOD;
        double since = now - LEAP_BEGINS;
        spread(rise, since / RIPPLE_SECONDS);
        spread(splash, (since - LEAP_SECONDS) / RIPPLE_SECONDS);
        double leap = since / LEAP_SECONDS;
        if (showDuring(fish, leap)) {
            fish.setTranslateX(START_X + REACH * leap);
            fish.setTranslateY(WATER_Y - 4 * HEIGHT * leap * (1 - leap));
            fish.setRotate(Math.toDegrees(Math.atan2(4 * HEIGHT * (2 * leap - 1), REACH)));
            fish.setScaleX(Math.min(1, Math.min(leap, 1 - leap) / SURFACING));
            fish.setScaleY(fish.getScaleX());
        }
    }

    private static void spread(Node ripple, double progress) {
        if (showDuring(ripple, progress)) {
            ripple.setScaleX(Ease.OUT.at(progress));
            ripple.setScaleY(ripple.getScaleX());
            ripple.setOpacity(1 - progress);
        }
    }

    private static boolean showDuring(Node node, double progress) {
        node.setVisible(progress > 0 && progress < 1);
        return node.isVisible();
    }
}
