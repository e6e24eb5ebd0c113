package snapjaw.games.jelly.model.hero;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Touch;
import snapjaw.games.jelly.model.soft.Units;

/**
 * What the hero is touching. Directions point out of the surface, and are zero when there is none.
 *
 * @param floor the direction of the ground that is level enough to stand on
 * @param hold the direction of whatever the sticky form could hold on to
 * @param overhead the direction of the land that presses down on it
 * @param carried the velocity of that ground or hold
 * @param touched the user data of each body that is touched
 */
record Footing(Vec floor, Vec hold, Vec overhead, Vec carried, List<Object> touched) {
    static final Footing NONE = new Footing(Vec.ZERO, Vec.ZERO, Vec.ZERO, Vec.ZERO, List.of());

    /** The cosine of the steepest slope that can be stood on: 53 degrees. */
    static final double LEVEL_ENOUGH = 0.6;

    static Footing of(Blob blob, boolean sticky) {
        Vec floor = Vec.ZERO;
        Vec hold = Vec.ZERO;
        Vec overhead = Vec.ZERO;
        Vec carried = Vec.ZERO;
        List<Object> touched = new ArrayList<>();
        for (Touch touch : Touch.allOf(blob)) {
            Vec normal = touch.normal();
            Object other = touch.other().getUserData();
            boolean stands = normal.y() < -LEVEL_ENOUGH;
            boolean holds = other instanceof Surface surface && surface.grips();
            floor = stands ? floor.plus(normal) : floor;
            hold = holds ? hold.plus(normal) : hold;
            boolean presses = normal.y() > 0.3 && touch.isFixed();
            overhead = presses ? overhead.plus(normal) : overhead;
            if (stands || (sticky && holds)) {
                carried = other instanceof Blob soft
                        ? soft.velocity()
                        : Units.stage(touch.other()
                                .getLinearVelocityFromWorldPoint(touch.node().getPosition()));
            }
            touched.add(other);
        }
        return new Footing(floor.unit(), hold.unit(), overhead.unit(), carried, touched);
    }

    boolean stands() {
        return floor.y() < 0;
    }
}
