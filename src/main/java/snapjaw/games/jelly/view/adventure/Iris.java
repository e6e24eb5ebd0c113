package snapjaw.games.jelly.view.adventure;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Ease;

/** Closes on the place where the hero popped and opens where it returns, which hides the camera's cut between them. */
final class Iris {
    private static final Color SHUTTER = Color.web("#4a1238");

    /** The burst is seen for this long before the iris starts to close. */
    private static final int LINGER_TICKS = 14;

    private static final int OPENING_TICKS = 20;
    private static final int PETALS = 7;
    private static final int POINTS = 70;

    private int ticksPopped;
    private int ticksBack = OPENING_TICKS;

    void tick(boolean popped) {
        ticksBack = ticksPopped > 0 ? 0 : Math.min(ticksBack + 1, OPENING_TICKS);
        ticksPopped = popped ? ticksPopped + 1 : 0;
    }

    /** From 0 when shut to 1 when the whole window shows. */
    private double opening(double blend) {
        return ticksPopped > 0
                ? 1 - Ease.OUT.at((ticksPopped + blend - LINGER_TICKS) / (Adventure.RESPAWN_TICKS - LINGER_TICKS))
                : Ease.SMOOTH.at((ticksBack + blend) / OPENING_TICKS);
    }

    void draw(Brush brush, Vec centre) {
        double opening = opening(brush.blend());
        if (opening >= 1) {
            return;
        }
        Rectangle2D view = brush.view();
        double radius = opening * Math.hypot(view.getWidth(), view.getHeight());
        GraphicsContext g = brush.g();
        g.beginPath();
        for (int i = 0; i < POINTS; i++) {
            double angle = 2 * Math.PI * i / POINTS;
            Vec edge = centre.plus(Vec.polar(angle, radius * (1 + 0.06 * Math.sin(PETALS * angle + 9 * opening))));
            g.lineTo(edge.x(), edge.y());
        }
        g.closePath();
        g.rect(view.getMinX() - 1, view.getMinY() - 1, view.getWidth() + 2, view.getHeight() + 2);
        g.setFillRule(FillRule.EVEN_ODD);
        g.setFill(SHUTTER);
        g.fill();
    }
}
