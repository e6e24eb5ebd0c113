package snapjaw.games.runner.view;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import snapjaw.core.Outcome;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tuning;
import snapjaw.ui.art.Sprites;

/** The energy bar with its beating heart, and the red that creeps in at the window's sides on a hit or near the end. */
final class EnergyGauge {
    private static final double LENGTH = 330;

    /** Energy a tick by which the pale trail of a hit catches up, and by which a potion fills the bar. */
    private static final double TRAIL_SPEED = 0.5;

    private static final double FILL_SPEED = 1.5;

    /** The share of its strength that a hit's flash keeps from tick to tick. */
    private static final double FLASH_FADING = 0.93;

    private static final double FAINTEST = 0.04;
    private static final double GLOW_WIDTH = 130;
    private static final Color GLOW = Color.web("#ff2a1a");

    private final Sprites sprites;
    private final RunnerSimulation simulation;
    private double shown;
    private double trail;
    private double flash;

    EnergyGauge(Sprites sprites, RunnerSimulation simulation) {
        this.sprites = sprites;
        this.simulation = simulation;
        shown = simulation.satchel().energy();
    }

    void tick(List<RunnerEvent> events) {
        trail = Math.max(shown, trail - TRAIL_SPEED);
        shown = Math.min(simulation.satchel().energy(), shown + FILL_SPEED);
        flash = events.contains(Moment.HIT) ? 1 : flash * FLASH_FADING;
    }

    /** The point is the middle of the heart. */
    void draw(GraphicsContext g, Camera camera, double x, double y, double heartSize) {
        boolean weary = Gait.isWeary(simulation);
        Slat.PLAQUE.draw(g, sprites, x, y, LENGTH + 26);
        if (trail > shown + 1) {
            Slat.FILL_LOST.draw(g, sprites, x + 17, y, LENGTH * trail / Tuning.FULL_ENERGY);
        }
        (weary ? Slat.FILL_LOW : Slat.FILL_ENERGY).draw(g, sprites, x + 17, y, LENGTH * shown / Tuning.FULL_ENERGY);
        double beat = weary ? 0.2 * camera.wave(2.5, 0) : 0.05 * camera.wave(1, 0);
        double size = heartSize * (1 + Math.max(0, beat));
        sprites.get("runner/hud/heart").draw(g, x, y, 0, size, size);
    }

    /** With reduced motion, the warning is steady and a hit doesn't flash. */
    void drawGlow(GraphicsContext g, Camera camera, boolean steady) {
        double strength = steady ? 0 : 0.7 * flash;
        if (Gait.isWeary(simulation) && simulation.outcome() == Outcome.PLAYING) {
            strength = Math.max(strength, steady ? 0.35 : 0.35 + 0.15 * camera.wave(1.25, 0));
        }
        if (strength > FAINTEST) {
            Rectangle2D area = camera.area();
            drawEdge(g, area, area.getMinX(), strength, 0);
            drawEdge(g, area, area.getMaxX() - GLOW_WIDTH, 0, strength);
        }
    }

    private static void drawEdge(GraphicsContext g, Rectangle2D area, double x, double left, double right) {
        g.setFill(new LinearGradient(
                0,
                0,
                1,
                0,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, GLOW.deriveColor(0, 1, 1, left)),
                new Stop(1, GLOW.deriveColor(0, 1, 1, right))));
        g.fillRect(x, area.getMinY(), GLOW_WIDTH, area.getHeight());
    }
}
