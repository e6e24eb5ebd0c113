package snapjaw.games.jelly.view.gadgets;

import java.util.SplittableRandom;

/** Chance that holds still, for scenery that is worked out afresh in every frame or tile. */
public final class Scatter {
    private Scatter() {}

    /** A number from 0 up to 1 that looks random, and is always the same for the same two. */
    public static double of(long index, int draw) {
        return new SplittableRandom(index * 1_000_003 + draw).nextDouble();
    }
}
