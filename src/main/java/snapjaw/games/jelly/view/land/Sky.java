package snapjaw.games.jelly.view.land;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Three strips of distant scenery, which repeat sideways and slide more slowly the further off they are. */
final class Sky {
    /** Each strip is solid from where the one behind it ends, so little is painted twice. */
    private static final List<Strip> STRIPS =
            List.of(new Strip("sky", 0.04), new Strip("far", 0.16), new Strip("near", 0.38));

    /** How far the nearest strip sinks when the camera has climbed a long way, and what a long way is. */
    private static final double SINK = 90;

    private static final double CLIMB = 900;

    /** The strips stand this much higher than they are drawn, or the ground would hide them. */
    private static final double RAISED = 100;

    private record Strip(String picture, double pace) {}

    private final Palette palette;

    Sky(Palette palette) {
        this.palette = palette;
    }

    void load(Sprites sprites) {
        STRIPS.forEach(strip -> sprites.get(palette.folder() + strip.picture()));
    }

    /** {@code travelled} is how far the camera is from where the course starts. */
    void draw(GraphicsContext g, Sprites sprites, Rectangle2D window, Vec travelled) {
        double sunk =
                -SINK * Math.tanh(travelled.y() / CLIMB) / STRIPS.getLast().pace();
        for (Strip strip : STRIPS) {
            Sprite sprite = sprites.get(palette.folder() + strip.picture());
            double y = sunk * strip.pace() - RAISED;
            if (strip.equals(STRIPS.getFirst())) {
                fill(g, palette.above(), window, window.getMinY(), y + sprite.top() + 2);
            }
            // A strip's last column of pixels may be part clear, so the next copy covers it.
            double period = Math.floor(Viewport.WIDTH * sprite.density()) / sprite.density();
            double shift = Math.rint(travelled.x() * strip.pace() * sprite.density()) / sprite.density();
            for (double x = Math.floor((window.getMinX() + shift) / period) * period - shift;
                    x < window.getMaxX();
                    x += period) {
                sprite.draw(g, x, y);
            }
            if (strip.equals(STRIPS.getLast())) {
                fill(g, palette.below(), window, y + sprite.top() + sprite.height() - 3, window.getMaxY());
            }
        }
    }

    private static void fill(GraphicsContext g, int rgb, Rectangle2D window, double top, double bottom) {
        if (bottom > top) {
            g.setFill(Color.rgb(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff));
            g.fillRect(window.getMinX(), top, window.getWidth(), bottom - top);
        }
    }
}
