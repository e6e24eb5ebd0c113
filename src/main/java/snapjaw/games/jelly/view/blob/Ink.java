package snapjaw.games.jelly.view.blob;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import snapjaw.core.Vec;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Particles;

/** The few things that are drawn with strokes, because they have no fixed length. */
public final class Ink {
    private Ink() {}

    public static void line(GraphicsContext g, Vec from, Vec to, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.setLineCap(StrokeLineCap.ROUND);
        g.strokeLine(from.x(), from.y(), to.x(), to.y());
    }

    /** A line with the dark edge that everything solid has. */
    public static void cord(GraphicsContext g, Vec from, Vec to, Color colour, double width) {
        line(g, from, to, Theme.OUTLINE, width + 6);
        line(g, from, to, colour, width);
    }

    /** Drops that fly every way, in one of the colours in {@code resources/art/jelly/bits}. */
    public static Particles.Style juice(String colour) {
        return new Particles.Style("jelly/bits/drop-" + colour, 560, -Math.PI / 2, Math.PI, 1500, 0.7, 6);
    }
}
