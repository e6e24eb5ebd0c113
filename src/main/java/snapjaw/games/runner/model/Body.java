package snapjaw.games.runner.model;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;

/**
 * All that decides where the runner goes next. It is a small value, so a search can copy and compare it freely.
 *
 * @param y the height of the feet
 * @param slope units risen for each unit run
 * @param jumps how many were used since the last landing
 * @param grace ticks left in which a jump still starts from the ground
 * @param wish ticks left in which a remembered jump may happen
 * @param crack the crumbling platform that the runner has touched, if it is not yet behind
 */
public record Body(
        double x,
        double y,
        double slope,
        Stance stance,
        int jumps,
        int grace,
        int wish,
        @Nullable Crack crack) {

    /** What the runner is doing. */
    public enum Stance {
        RUNNING,
        SLIDING,
        AIRBORNE,
        /** Stopped by the far wall of a pit, too deep to get out. */
        DROPPING
    }

    /** A crumbling platform, and where along the course the runner first touched it. */
    public record Crack(Platform platform, double x) {
        boolean hasGivenWay(double runnerX) {
            return runnerX - x > Tuning.CRUMBLE_RUN;
        }
    }

    public static Body standingAt(double x) {
        return new Body(x, 0, 0, Stance.RUNNING, 0, Tuning.LEDGE_GRACE, 0, null);
    }

    public boolean grounded() {
        return stance == Stance.RUNNING || stance == Stance.SLIDING;
    }

    public double height() {
        return stance == Stance.SLIDING ? Tuning.SLIDING_HEIGHT : Tuning.STANDING_HEIGHT;
    }

    /** The middle of the hit box. */
    public Vec centre() {
        return new Vec(x, y + height() / 2);
    }

    Body wishing(int ticks) {
        return new Body(x, y, slope, stance, jumps, grace, ticks, crack);
    }

    Body thrown(double upwardSlope) {
        return new Body(x, y, upwardSlope, Stance.AIRBORNE, 1, 0, 0, crack);
    }
}
