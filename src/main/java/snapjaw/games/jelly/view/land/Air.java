package snapjaw.games.jelly.view.land;

import javafx.geometry.Rectangle2D;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.games.jelly.view.gadgets.Scatter;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** What drifts past the camera. Each mote's place follows from the time, so there is nothing to keep or to tick. */
enum Air {
    PETAL(12, -34, 30, 26, Manner.TUMBLES),
    LEAF(10, -60, 42, 34, Manner.TUMBLES),
    RAIN(70, -190, 860, 0, Manner.FALLS),
    SNOW(60, -46, 74, 18, Manner.FALLS),
    FIREFLY(20, 8, -4, 44, Manner.TWINKLES),
    SPORE(24, 6, -16, 20, Manner.TWINKLES),
    EMBER(24, 18, -62, 22, Manner.TWINKLES),
    GLINT(22, 0, 9, 4, Manner.TWINKLES);

    /** Motes wrap round this far outside the window. */
    private static final double MARGIN = 70;

    private enum Manner {
        FALLS,
        TUMBLES,
        TWINKLES
    }

    /** In a window of the stage's size. */
    private final int count;

    // In units a second.
    private final double driftX;
    private final double driftY;

    private final double sway;
    private final Manner manner;

    Air(int count, double driftX, double driftY, double sway, Manner manner) {
        this.count = count;
        this.driftX = driftX;
        this.driftY = driftY;
        this.sway = sway;
        this.manner = manner;
    }

    Sprite sprite(Sprites sprites) {
        return sprites.get("jelly/air/" + Ids.of(this));
    }

    void draw(Brush brush) {
        Rectangle2D view = brush.view();
        Sprite sprite = sprite(brush.sprites());
        double width = view.getWidth() + 2 * MARGIN;
        double height = view.getHeight() + 2 * MARGIN;
        double motes = count * view.getWidth() * view.getHeight() / (Viewport.WIDTH * Viewport.HEIGHT);
        for (int i = 0; i < motes; i++) {
            // The nearer a mote is, the faster it drifts and the faster the camera passes it.
            double nearness = 0.6 + 0.6 * Scatter.of(i, 0);
            double beat = brush.seconds() * (0.8 + Scatter.of(i, 1)) + i;
            Vec moved = new Vec(driftX, driftY)
                    .times(brush.seconds())
                    .minus(new Vec(view.getMinX(), view.getMinY()))
                    .times(nearness);
            double x =
                    view.getMinX() - MARGIN + wrap(Scatter.of(i, 2) * width + moved.x(), width) + sway * Math.sin(beat);
            double y = view.getMinY()
                    - MARGIN
                    + wrap(Scatter.of(i, 3) * height + moved.y(), height)
                    + sway / 2 * Math.cos(1.3 * beat);
            switch (manner) {
                case FALLS -> sprite.draw(brush.g(), x, y);
                case TUMBLES -> sprite.draw(brush.g(), x, y, beat, nearness, nearness * Math.cos(2 * beat));
                case TWINKLES -> {
                    brush.g().setGlobalAlpha(0.55 + 0.45 * Math.sin(2 * beat));
                    sprite.draw(brush.g(), x, y);
                }
            }
        }
        brush.g().setGlobalAlpha(1);
    }

    private static double wrap(double value, double period) {
        return value - Math.floor(value / period) * period;
    }
}
