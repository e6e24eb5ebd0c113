package snapjaw.games.jelly.model.playground;

import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;

/**
 * Sets how fast a blob leaves a wall or a ramp that it has struck. JBox2D's restitution can't: it turns back only the
 * one or two circles that touch, and the springs decide the rest.
 */
final class Rebound {
    /** A gentler landing is left to the springs, so that a blob can settle. In units a second. */
    private static final double LEAST_IMPACT = 200;

    /** The share of the impact's speed that comes back, at no bounce and at full bounce. */
    private static final double DEAD = 0.08;

    private static final double LIVELY = 0.92;

    /** How many steps the longest squash and recovery take. */
    private static final int STEPS = 30;

    private Vec inFlight = Vec.ZERO;
    private Vec normal = Vec.ZERO;
    private int stepsLeft;
    private double speed;

    /** {@code wall} points out of whatever fixed thing the blob touches, and is zero if there is none. */
    void step(Blob blob, Vec wall) {
        if (wall.length() == 0) {
            inFlight = blob.velocity();
            stepsLeft = Math.max(0, stepsLeft - 1);
            return;
        }
        double impact = -inFlight.dot(wall);
        inFlight = blob.velocity();
        if (impact > LEAST_IMPACT && (stepsLeft == 0 || wall.dot(normal) < 0.5)) {
            normal = wall;
            speed = impact * (DEAD + (LIVELY - DEAD) * blob.material().bounce());
            stepsLeft = STEPS;
        }
        double leaving = blob.velocity().dot(normal);
        if (stepsLeft > 0 && leaving > 0) {
            blob.push(normal.times(speed - leaving));
        }
        stepsLeft = Math.max(0, stepsLeft - 1);
    }
}
