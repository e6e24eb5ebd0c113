package snapjaw.games.runner.view;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;

/**
 * What one frame shows. The course's heights point up from the ground, and the stage's point down.
 *
 * @param x the place on the course that is drawn where the runner stands
 * @param area the part of the stage that is in the window
 * @param seconds game time, for whatever bobs or sways
 */
record Camera(double x, Rectangle2D area, double seconds) {
    /** Where the runner and the ground are on the stage. */
    static final double RUNNER_X = Viewport.WIDTH - Tuning.SIGHT;

    static final double GROUND_Y = 590;

    /** The scenery reaches from here down to {@link #ART_BOTTOM}. */
    static final double ART_TOP = -120;

    static final double ART_BOTTOM = 838;

    static double stageY(double height) {
        return GROUND_Y - height;
    }

    double stageX(double courseX) {
        return courseX - x + RUNNER_X;
    }

    double courseX(double stageX) {
        return stageX - RUNNER_X + x;
    }

    /** Whether anything between two places on the course is in the window, or nearly. */
    boolean sees(double from, double to) {
        double margin = 160;
        return stageX(to) > area.getMinX() - margin && stageX(from) < area.getMaxX() + margin;
    }

    /** From -1 to 1, so many times a second. */
    double wave(double hertz, double phase) {
        return Math.sin(seconds * hertz * 2 * Math.PI + phase);
    }

    /** Repeats a tile across the window, scrolling at a share of the runner's speed. */
    void repeat(GraphicsContext g, Sprite tile, double period, double share, double y) {
        repeat(g, tile, period, x * share, y, area.getMinX() - period, area.getMaxX() + period);
    }

    /** Repeats a tile between two places on the stage. Tiles are a little wider than their period, to hide seams. */
    void repeat(GraphicsContext g, Sprite tile, double period, double scrolled, double y, double from, double to) {
        double first = Math.floor((Math.max(from, area.getMinX()) + scrolled) / period) * period - scrolled;
        for (double left = first; left < Math.min(to, area.getMaxX()); left += period) {
            tile.drawBetween(g, left, y, from, to);
        }
    }
}
