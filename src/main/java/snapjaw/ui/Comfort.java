package snapjaw.ui;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.store.Settings;

/** The settings that make the games easier on a player's eyes and hands. */
public final class Comfort {
    public static final double SLOWEST = 0.5;

    private static final String REDUCED_MOTION = "comfort.reducedMotion";
    private static final String SPEED = "comfort.speed";
    private static final String FRAME_RATE = "comfort.frameRate";
    /** Matches the fading of a backdrop in {@code contrast.css}. */
    private static final Color VEIL = Theme.JUNGLE.deriveColor(0, 1, 1, 0.7);

    private final Settings settings;

    Comfort(Settings settings) {
        this.settings = settings;
    }

    /** When true, nothing shakes the screen or flashes. */
    public boolean reducedMotion() {
        return settings.flag(REDUCED_MOTION, false);
    }

    public void setReducedMotion(boolean reduced) {
        settings.put(REDUCED_MOTION, reduced);
    }

    /** How fast real-time games run, from 0.5 to 1. */
    public double speed() {
        return Math.clamp(settings.number(SPEED, 1), SLOWEST, 1);
    }

    public void setSpeed(double speed) {
        settings.put(SPEED, speed);
    }

    public boolean showsFrameRate() {
        return settings.flag(FRAME_RATE, false);
    }

    public void setShowsFrameRate(boolean shown) {
        settings.put(FRAME_RATE, shown);
    }

    public Look look() {
        return Look.read(name -> settings.text(name, ""));
    }

    public void setLook(Look look) {
        look.write(settings::put);
    }

    /** In high contrast, darkens what a canvas holds so far. Call it between the scenery and the things that matter. */
    public static void veilScenery(GraphicsContext g, Rectangle2D area) {
        if (Look.inForce().highContrast()) {
            g.setFill(VEIL);
            g.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        }
    }
}
