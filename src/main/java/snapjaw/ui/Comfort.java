package snapjaw.ui;

import snapjaw.store.Settings;

/** The settings that make the games easier on a player's eyes and hands. */
public final class Comfort {
    private final Settings settings;

    Comfort(Settings settings) {
        this.settings = settings;
    }

    /** When true, nothing shakes the screen or flashes. */
    public boolean reducedMotion() {
        return settings.flag("comfort.reducedMotion", false);
    }

    /** How fast real-time games run, from 0.5 to 1. */
    public double speed() {
        return Math.clamp(settings.number("comfort.speed", 1), 0.5, 1);
    }
}
