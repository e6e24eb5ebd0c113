package snapjaw.games.runner.model;

import snapjaw.core.Require;

/** A floor that can be jumped through from below, from {@code x} units along its chunk and {@code y} high. */
public record Platform(Kind kind, int x, int y, int width) {
    /** How far a moving platform rises and sinks from its height, in units. */
    private static final double BOB = 45;
    /** Units run during one rise and fall. */
    private static final double BOB_PERIOD = 900;

    /** How a platform behaves. */
    public enum Kind {
        FIRM,
        CRUMBLING,
        MOVING
    }

    public Platform {
        Require.present("kind", kind);
        Require.range("x", x, 0, Chunk.MAX_LENGTH);
        Require.range("y", y, 0, Chunk.MAX_HEIGHT);
        Require.range("width", width, 120, 2000);
    }

    public int end() {
        return x + width;
    }

    /** It moves with the runner's progress rather than with the clock, so it is met alike at every speed. */
    public double top(double runnerAlong) {
        return kind == Kind.MOVING ? y + BOB * StrictMath.sin((runnerAlong - x) * 2 * Math.PI / BOB_PERIOD) : y;
    }

    boolean isUnder(double along) {
        return along >= x - Tuning.FOOT && along <= end() + Tuning.FOOT;
    }
}
