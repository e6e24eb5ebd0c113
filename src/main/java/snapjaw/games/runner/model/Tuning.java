package snapjaw.games.runner.model;

/**
 * The numbers behind the feel. Jumps are measured in distance run, not in time, so a jump has the same shape at every
 * speed and a trail of jellies always fits it. Changing any of these retires stored replays and needs new proofs.
 */
public final class Tuning {
    /** Units run in a tick at pace 1. */
    public static final double STEP = 8;

    public static final double SLOWEST_PACE = 1;
    public static final double FASTEST_PACE = 1.5;
    public static final double UNITS_PER_METRE = 50;
    /** How far ahead of the runner the narrowest window shows, in units. */
    public static final double SIGHT = 1000;

    /** Slope lost for each unit run. With {@link #JUMP_SLOPE}, a jump is 150 units high and 360 long. */
    static final double GRAVITY = 8 * 150.0 / (360 * 360);
    /** Units risen for each unit run, at take-off. */
    static final double JUMP_SLOPE = 4 * 150.0 / 360;
    /** A jump in the air adds 138 units. */
    static final double AIR_JUMP_SLOPE = 1.6;
    /** A spring throws the runner 338 units high and 540 along. */
    static final double SPRING_SLOPE = 2.5;

    /** Ticks after running off a ledge in which a jump still counts as one from the ground. */
    static final int LEDGE_GRACE = 6;
    /** Ticks for which a jump that can't happen yet is remembered. */
    static final int JUMP_BUFFER = 7;
    /** Falling within this many units of a floor, a jump waits for the landing and saves the jump in the air. */
    static final double NEARLY_LANDED = 24;
    /** A ledge missed by fewer units than this is stepped onto. */
    static final double LEDGE_NUDGE = 22;
    /** How far past an edge the runner can stand, in units. */
    static final double FOOT = 20;
    /** Units that can be run on a crumbling platform before it gives way. */
    public static final double CRUMBLE_RUN = 210;
    /** The depth at which a fall is over. */
    static final double PIT_DEPTH = 230;

    /** The hit box, in units. The art is about 70 wide and 105 high. */
    static final double HALF_WIDTH = 18;

    static final double STANDING_HEIGHT = 80;
    static final double SLIDING_HEIGHT = 36;

    /** How many times larger a giant is. */
    public static final double GIANT_SIZE = 2.3;

    public static final double FULL_ENERGY = 100;
    /** Energy used for each unit run: a full bar lasts 69 s at pace 1. */
    static final double DRAIN = 0.003;

    static final double HIT_COST = 20;
    /** Ticks of safety after a hit. */
    static final int BLINK = 90;

    private Tuning() {}
}
