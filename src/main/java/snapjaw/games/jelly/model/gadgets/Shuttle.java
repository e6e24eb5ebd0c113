package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/** The motion of things that go there and back, easing into each end. */
final class Shuttle {
    /** In units a second. Anything faster would pass through the hero. */
    private static final double MAX_MEAN_SPEED = 600;

    private Shuttle() {}

    static void require(Vec shift, double seconds, double phase) {
        Area.requirePoint("shift", shift);
        Require.range("seconds", seconds, 1, 60);
        Require.range("phase", phase, 0, 1);
        Require.that("seconds", 2 * shift.length() / seconds <= MAX_MEAN_SPEED, "jelly.problem.hasty");
    }

    /** The share of the way out after so many round trips. */
    static double share(double trips) {
        return 0.5 - 0.5 * StrictMath.cos(2 * Math.PI * trips);
    }
}
