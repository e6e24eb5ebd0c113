package snapjaw.games.runner.model;

import snapjaw.core.Require;

/**
 * An obstacle that the runner meets {@code x} units along its chunk, on a floor {@code y} high. Those that move do so
 * with the runner's progress rather than with the clock, so they are met alike at every speed.
 */
public record Hazard(Kind kind, int x, int y) {
    /** A falling hazard lets go, and lands, when the runner is this many units away. */
    public static final double DROP_START = 640;

    public static final double DROP_END = 330;
    /** Where a falling hazard hangs: inside the top of the stage. */
    public static final double PERCH = 450;
    /** A flier's own speed, as a share of the runner's. */
    private static final double FLIGHT = 0.3;

    /** Each kind's hit box, in units: smaller than its art. */
    public enum Kind {
        LOW(20, 0, 54),
        TALL(22, 0, 178),
        HANGING(30, 54, 900),
        FALLING(22, 0, 52),
        /** Flies at the shins. */
        LOW_FLIER(24, 14, 54),
        /** Flies at the head. */
        HIGH_FLIER(24, 58, 98);

        private final double halfWidth;
        private final double bottom;
        private final double top;

        Kind(double halfWidth, double bottom, double top) {
            this.halfWidth = halfWidth;
            this.bottom = bottom;
            this.top = top;
        }

        public boolean flies() {
            return this == LOW_FLIER || this == HIGH_FLIER;
        }

        public boolean isDucked() {
            return bottom > Tuning.SLIDING_HEIGHT;
        }

        /** The height of the part that a runner meets. */
        public double heart() {
            return this == HANGING ? bottom + 40 : (bottom + top) / 2;
        }
    }

    public Hazard {
        Require.present("kind", kind);
        Require.range("x", x, 0, Chunk.MAX_LENGTH);
        Require.range("y", y, 0, Chunk.MAX_HEIGHT);
    }

    /** How far in front of the runner it is. */
    public double ahead(double runnerAlong) {
        return (x - runnerAlong) * (kind.flies() ? 1 + FLIGHT : 1);
    }

    /** The height of its foot. */
    public double base(double runnerAlong) {
        if (kind != Kind.FALLING) {
            return y;
        }
        double fallen = Math.clamp((DROP_START - ahead(runnerAlong)) / (DROP_START - DROP_END), 0, 1);
        return PERCH + (y - PERCH) * fallen * fallen;
    }

    /** Whether it has hit the floor while the runner ran the last {@code step} units. */
    boolean landsWithin(double runnerAlong, double step) {
        return kind == Kind.FALLING && ahead(runnerAlong) <= DROP_END && ahead(runnerAlong - step) > DROP_END;
    }

    /** Whether it overlaps a runner whose hit box is grown {@code size} times. */
    boolean touches(double runnerAlong, Body body, double size) {
        if (Math.abs(ahead(runnerAlong)) >= kind.halfWidth + Tuning.HALF_WIDTH * size) {
            return false;
        }
        double base = base(runnerAlong);
        return body.y() < base + kind.top && body.y() + body.height() * size > base + kind.bottom;
    }
}
