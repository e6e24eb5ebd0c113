package snapjaw.games.runner.model;

import org.jspecify.annotations.Nullable;
import snapjaw.games.runner.model.Body.Crack;
import snapjaw.games.runner.model.Body.Stance;

/**
 * Running, jumping, sliding and landing, as a pure function that the game and the search bot share.
 *
 * @param step units run in the tick
 * @param maxJumps how many jumps there are between two landings
 * @param bridged whether pits can be run across
 */
public record Motion(double step, int maxJumps, boolean bridged) {
    /** No ability and no power-up: what every proof assumes. */
    public static Motion plain(double pace) {
        return new Motion(Tuning.STEP * pace, 2, false);
    }

    public Body next(Body body, RunnerInput input, Stretch stretch) {
        if (body.stance() == Stance.DROPPING) {
            return dropping(body.x(), body.y() + Math.min(body.slope(), 0) * step, body.slope());
        }
        return travel(takeOff(body, input, stretch), input.slide(), stretch);
    }

    private Body takeOff(Body body, RunnerInput input, Stretch stretch) {
        int wish = input.jump() ? Tuning.JUMP_BUFFER : Math.max(0, body.wish() - 1);
        if (wish > 0 && body.grace() > 0) {
            return body.thrown(Tuning.JUMP_SLOPE);
        }
        if (wish > 0 && body.jumps() < maxJumps && !isAboutToLand(body, stretch)) {
            int jumps = Math.max(body.jumps(), 1) + 1;
            return new Body(body.x(), body.y(), Tuning.AIR_JUMP_SLOPE, Stance.AIRBORNE, jumps, 0, 0, body.crack());
        }
        return body.wishing(wish);
    }

    private boolean isAboutToLand(Body body, Stretch stretch) {
        double floor = floorAt(body.x() + step, body.y(), body.crack(), stretch);
        return body.slope() < 0 && body.y() - floor < Tuning.NEARLY_LANDED;
    }

    /** Follows the parabola exactly, and looks for a floor along the whole drop so that no speed passes through one. */
    private Body travel(Body body, boolean slide, Stretch stretch) {
        double x = body.x() + step;
        double y = body.y() + body.slope() * step - Tuning.GRAVITY * step * step / 2;
        double slope = body.slope() - Tuning.GRAVITY * step;
        Crack crack = body.crack();
        if (crack != null && !crack.platform().isUnder(x - stretch.origin()) && crack.hasGivenWay(x)) {
            crack = null;
        }
        double floor = floorAt(x, body.y() + Tuning.LEDGE_NUDGE, crack, stretch);
        // Feet that were down stay down on a sinking platform.
        double cling = body.grounded() ? Tuning.LEDGE_NUDGE : 0;
        if (slope <= 0 && y <= floor + cling) {
            if (floor == 0 && stretch.hasSpringAt(x)) {
                return Body.standingAt(x).thrown(Tuning.SPRING_SLOPE);
            }
            Stance stance = slide ? Stance.SLIDING : Stance.RUNNING;
            return new Body(x, floor, 0, stance, 0, Tuning.LEDGE_GRACE, body.wish(), cracked(x, floor, crack, stretch));
        }
        if (!bridged && body.y() < -Tuning.LEDGE_NUDGE && stretch.hasGroundAt(x)) {
            return dropping(body.x(), y, slope);
        }
        int grace = Math.max(0, body.grace() - (body.grounded() ? 0 : 1));
        return new Body(x, y, slope, Stance.AIRBORNE, body.jumps(), grace, body.wish(), crack);
    }

    private Body dropping(double x, double y, double slope) {
        return new Body(x, y, slope - Tuning.GRAVITY * step, Stance.DROPPING, maxJumps, 0, 0, null);
    }

    /** The highest floor no higher than the ceiling, or minus infinity over a pit. */
    public double floorAt(double x, double ceiling, @Nullable Crack crack, Stretch stretch) {
        boolean ground = bridged || (ceiling >= 0 && stretch.hasGroundAt(x));
        double floor = ground ? 0 : Double.NEGATIVE_INFINITY;
        double along = x - stretch.origin();
        for (Platform platform : stretch.chunk().platforms()) {
            boolean gone =
                    crack != null && crack.hasGivenWay(x) && crack.platform().equals(platform);
            if (platform.isUnder(along) && !gone) {
                double top = platform.top(along);
                floor = top <= ceiling ? Math.max(floor, top) : floor;
            }
        }
        return floor;
    }

    private static @Nullable Crack cracked(double x, double floor, @Nullable Crack crack, Stretch stretch) {
        for (Platform platform : stretch.chunk().platforms()) {
            if (platform.kind() == Platform.Kind.CRUMBLING
                    && platform.y() == floor
                    && platform.isUnder(x - stretch.origin())) {
                return crack != null && crack.platform().equals(platform) ? crack : new Crack(platform, x);
            }
        }
        return crack;
    }
}
