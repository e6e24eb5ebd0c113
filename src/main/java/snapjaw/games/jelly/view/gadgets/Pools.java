package snapjaw.games.jelly.view.gadgets;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Water;

/** Draws water. Most of its colour lies behind what swims in it, so that the hero and the thorns stay easy to see. */
final class Pools {
    private static final Color DEPTHS = Color.web("#1fa4d8", 0.5);
    private static final Color VEIL = Color.web("#3fd0f0", 0.2);
    private static final Color FOAM = Color.web("#e6fdff");
    private static final double WAVE_STEP = 20;

    /** The waves stay within this much of the level, under a band of foam. */
    private static final double SWELL = 5;

    private static final double BUBBLE_SPACING = 130;
    private static final double FISH_SPACING = 330;
    private static final double FISH_CLEARANCE = 60;

    private Pools() {}

    static void drawDepths(Brush brush, Water pool) {
        fill(brush, pool, DEPTHS);
        Area area = pool.area();
        double depth = area.y() + area.height() - pool.level();
        for (int i = 0; i < area.width() / BUBBLE_SPACING; i++) {
            double risen = (Scatter.of(i, 0) * depth + brush.seconds() * 45) % depth;
            double x = area.x() + Scatter.of(i, 1) * area.width() + 5 * Math.sin(risen / 20);
            brush.put("bubble", new Vec(x, pool.level() + depth - risen + 8));
        }
        int fish = area.height() > 2 * FISH_CLEARANCE ? (int) (area.width() / FISH_SPACING) : 0;
        for (int i = 0; i < fish; i++) {
            double beat = brush.seconds() * (0.35 + 0.3 * Scatter.of(i, 2)) + 2 * i;
            double x = area.x() + (i + 0.5 + 0.36 * Math.sin(beat)) * area.width() / fish;
            double y = area.y() + FISH_CLEARANCE + Scatter.of(i, 3) * (area.height() - 2 * FISH_CLEARANCE);
            brush.put("fish", new Vec(x, y), 0.08 * Math.sin(14 * beat), Math.tanh(9 * Math.cos(beat)), 1);
        }
    }

    static void drawSurface(Brush brush, Water pool) {
        fill(brush, pool, VEIL);
        Area area = pool.area();
        double left = Math.max(area.x(), Math.floor(brush.view().getMinX() / WAVE_STEP) * WAVE_STEP);
        double right = Math.min(area.x() + area.width(), brush.view().getMaxX() + WAVE_STEP);
        if (left >= right) {
            return;
        }
        GraphicsContext g = brush.g();
        g.beginPath();
        for (double x = left; x < right + WAVE_STEP; x += WAVE_STEP) {
            double wave =
                    0.6 * Math.sin(x / 38 + brush.seconds() * 2.6) + 0.4 * Math.sin(x / 71 - brush.seconds() * 1.7);
            g.lineTo(Math.min(x, right), pool.level() - SWELL / 2 * (1 + wave));
        }
        g.lineTo(right, pool.level() + SWELL / 2);
        g.lineTo(left, pool.level() + SWELL / 2);
        g.setFill(FOAM);
        g.fill();
    }

    private static void fill(Brush brush, Water pool, Color colour) {
        Area area = pool.area();
        brush.g().setFill(colour);
        brush.g().fillRect(area.x(), pool.level(), area.width(), area.y() + area.height() - pool.level());
    }
}
