package snapjaw.games.jelly.view.land;

import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Three strips of distant scenery and a landmark, which repeat sideways and slide more slowly the further off they are. */
final class Sky {
    private static final String USUAL_SKY = "sky";

    // The shares of the camera's speed at which the layers slide.
    private static final double SKY_PACE = 0.012;
    private static final double LANDMARK_PACE = 0.08;
    private static final double FAR_PACE = 0.16;
    private static final double NEAR_PACE = 0.38;

    /** How far the nearest strip sinks when the camera has climbed a long way, and what a long way is. */
    private static final double SINK = 90;

    private static final double CLIMB = 900;

    /** The strips stand this much higher than they are drawn, or the ground would hide them. */
    private static final double RAISED = 100;

    /** Where the landmark stands at the start of a course, with its foot behind the far strip. */
    private static final Vec LANDMARK = new Vec(1010, 600);

    private static final double LANDMARK_PERIOD = 1900;

    /** The outermost pixels of a strip may be part clear, so its colour is read, and met, this far in. */
    private static final int INSET = 3;

    private final Setting setting;
    private final Relit distance;
    private final Relit overhead;

    Sky(String folder, Setting setting) {
        this.setting = setting;
        distance = new Relit(folder, setting.light().distance());
        overhead = setting.light().sky().equals(USUAL_SKY) ? distance : new Relit(folder, Tint.NONE);
    }

    void load(Sprites sprites) {
        overhead.get(sprites, setting.light().sky());
        Stream.of(setting.landmark(), "far", "near").forEach(name -> distance.get(sprites, name));
    }

    /**
     * Each strip is solid from where the one behind it ends, so little is painted twice. {@code travelled} is how far
     * the camera is from where the course starts.
     */
    void draw(GraphicsContext g, Sprites sprites, Rectangle2D window, Vec travelled) {
        Vec slid = new Vec(-travelled.x(), -SINK * Math.tanh(travelled.y() / CLIMB) / NEAR_PACE);
        Vec raised = new Vec(0, -RAISED);

        Sprite sky = overhead.get(sprites, setting.light().sky());
        Vec skyAt = slid.times(SKY_PACE).plus(raised);
        fill(g, sky, INSET, window, window.getMinY(), skyAt.y() + sky.top() + INSET);
        repeat(g, sky, window, skyAt, Viewport.WIDTH);

        Sprite landmark = distance.get(sprites, setting.landmark());
        repeat(g, landmark, window, slid.times(LANDMARK_PACE).plus(raised).plus(LANDMARK), LANDMARK_PERIOD);
        repeat(g, distance.get(sprites, "far"), window, slid.times(FAR_PACE).plus(raised), Viewport.WIDTH);

        Sprite near = distance.get(sprites, "near");
        Vec nearAt = slid.times(NEAR_PACE).plus(raised);
        repeat(g, near, window, nearAt, Viewport.WIDTH);
        double foot = nearAt.y() + near.top() + near.height() - INSET;
        fill(g, near, (int) near.image().getHeight() - INSET, window, foot, window.getMaxY());
    }

    private static void repeat(GraphicsContext g, Sprite sprite, Rectangle2D window, Vec at, double every) {
        // A strip's last column of pixels may be part clear, so the next copy covers it.
        double period = Math.floor(every * sprite.density()) / sprite.density();
        double shift = Math.rint(at.x() * sprite.density()) / sprite.density();
        double first = Math.floor((window.getMinX() - sprite.left() - shift) / period) * period + shift;
        for (double x = first; x + sprite.left() < window.getMaxX(); x += period) {
            sprite.draw(g, x, at.y());
        }
    }

    /** Carries the colour of one of a strip's rows on to the edge of the window. */
    private static void fill(GraphicsContext g, Sprite strip, int row, Rectangle2D window, double top, double bottom) {
        if (bottom > top) {
            g.setFill(strip.image().getPixelReader().getColor(INSET, row));
            g.fillRect(window.getMinX(), top, window.getWidth(), bottom - top);
        }
    }
}
