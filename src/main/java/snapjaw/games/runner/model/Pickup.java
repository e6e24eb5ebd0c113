package snapjaw.games.runner.model;

import snapjaw.core.Vec;

/** A treat lying on the course, or on its way to a magnet. */
public final class Pickup {
    /** Units from the runner's middle: generous, so that a jump need not be perfect. */
    static final double REACH = 62;
    /** Units a tick by which a pulled treat gains on the runner. */
    private static final double PULL_SPEED = 17;

    private final Treat treat;
    private Vec position;
    private boolean pulled;

    Pickup(Treat treat, Vec position) {
        this.treat = treat;
        this.position = position;
    }

    public Treat treat() {
        return treat;
    }

    public Vec position() {
        return position;
    }

    /** Once pulled, a treat keeps up with the runner, who has just run {@code step} units. */
    boolean isCaught(Vec runner, double reach, double pull, double step) {
        if (!pulled && Math.abs(position.x() - runner.x()) > Math.max(reach, pull)) {
            return false;
        }
        double distance = position.distance(runner);
        if (distance <= reach) {
            return true;
        }
        pulled |= distance <= pull;
        if (pulled) {
            double keepUp = position.x() < runner.x() ? step : 0;
            position = position.plus(runner.minus(position).times(PULL_SPEED / distance))
                    .plus(new Vec(keepUp, 0));
        }
        return false;
    }
}
