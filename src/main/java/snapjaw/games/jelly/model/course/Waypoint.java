package snapjaw.games.jelly.model.course;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.hero.Form;

/**
 * A place on the route that the bot follows, and how to get there from the place before.
 *
 * @param move how to set off; left out, by rolling
 * @param form what to hold on the way; left out, nothing
 * @param passing whether it counts in mid-air, without a landing
 */
public record Waypoint(
        double x, double y, @Nullable Move move, @Nullable Form form, boolean passing) {
    /** How to set off. */
    public enum Move {
        JUMP,
        /** Squash, and then jump. */
        LEAP,
        /** Keep still, and be carried. */
        RIDE,
        /** Roll, and stop there. */
        STOP
    }

    public Waypoint {
        Require.range("x", x, -Area.REACH, Area.REACH);
        Require.range("y", y, -Area.REACH, Area.REACH);
    }

    public Vec at() {
        return new Vec(x, y);
    }
}
