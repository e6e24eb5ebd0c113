package snapjaw.core;

/** Turns frame times into whole ticks, so that a game runs at one speed on every monitor. */
public final class FixedStep {
    public static final int TICKS_PER_SECOND = 60;
    public static final double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;

    /** The most that one frame catches up. More would make the game race after a stall. */
    private static final int MAX_TICKS_PER_FRAME = 5;

    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    /** Time not yet simulated, in billionths of a tick: whole numbers don't drift. */
    private long owed;

    private long lastFrame;
    private boolean running;

    /** How many ticks to run for a frame that starts at {@code nanos}, when a speed of 1 is real time. */
    public int ticksAt(long nanos, double speed) {
        if (running) {
            owed += Math.round((nanos - lastFrame) * speed) * TICKS_PER_SECOND;
        }
        running = true;
        lastFrame = nanos;
        long ticks = owed / NANOS_PER_SECOND;
        owed %= NANOS_PER_SECOND;
        return (int) Math.min(ticks, MAX_TICKS_PER_FRAME);
    }

    /** Stops the clock: the time until the next frame is never simulated. */
    public void pause() {
        running = false;
    }

    /** How far the frame is from the previous tick (0) to the latest (1), for drawing between them. */
    public double blend() {
        return (double) owed / NANOS_PER_SECOND;
    }

    public static long millis(int ticks) {
        return ticks * 1000L / TICKS_PER_SECOND;
    }
}
