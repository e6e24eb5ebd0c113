package snapjaw.games.rope.model;

import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** The playing field and the limits of a level. Lengths are stage units, and y points down. */
public final class Field {
    public static final double WIDTH = 1280;
    public static final double HEIGHT = 720;
    public static final double WATER = 640;

    /** Units/s². Every stored solution depends on it. */
    public static final double GRAVITY = 800;

    public static final int TICKS_PER_SECOND = FixedStep.TICKS_PER_SECOND;

    /** Seconds in a tick. */
    public static final double TICK = FixedStep.TICK_SECONDS;

    public static final int MAX_TOYS = 60;
    public static final int MAX_FRUITS = 4;
    public static final int MAX_STARS = 3;
    public static final double MIN_LENGTH = 20;
    public static final double MAX_LENGTH = 1200;
    public static final double MAX_SECONDS = 60;

    /** The shortest half of a cycle, in seconds. */
    public static final double MIN_PHASE = 0.1;

    /** Units/s, for what walks or flies. */
    public static final double MIN_SPEED = 10;

    public static final double MAX_SPEED = 400;

    private Field() {}

    static int ticks(double seconds) {
        return (int) Math.round(seconds * TICKS_PER_SECOND);
    }

    static void requireInside(String name, Vec point) {
        Require.present(name, point);
        Require.range(name + ".x", point.x(), 0, WIDTH);
        Require.range(name + ".y", point.y(), 0, HEIGHT);
    }

    static void requireLength(String name, double length) {
        Require.range(name, length, MIN_LENGTH, MAX_LENGTH);
    }

    static void requireAngle(String name, double degrees) {
        Require.range(name, degrees, -360, 360);
    }

    static void requireSeconds(String name, double seconds, double least) {
        Require.range(name, seconds, least, MAX_SECONDS);
    }

    static void requireSpeed(double speed) {
        Require.range("speed", speed, MIN_SPEED, MAX_SPEED);
    }
}
