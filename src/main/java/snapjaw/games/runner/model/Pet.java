package snapjaw.games.runner.model;

import snapjaw.core.FixedStep;

/** A companion that flies behind the runner. */
public enum Pet {
    /** Draws in treats that were nearly missed. */
    FIREFLY,
    /** Lifts the runner out of one pit in each run. */
    TOUCAN,
    /** Brings a small potion now and then. */
    HUMMINGBIRD;

    /** The firefly's pull, in units. */
    static final double GLOW = 125;

    static final int POTION_TICKS = 20 * FixedStep.TICKS_PER_SECOND;
}
