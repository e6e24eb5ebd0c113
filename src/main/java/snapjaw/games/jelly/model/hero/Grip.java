package snapjaw.games.jelly.model.hero;

import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.SoftWorld;

/** The sticky form's hold on a wall or a ceiling. */
final class Grip {
    /** The pull towards the surface, in units a second squared: enough to round a sharp corner. */
    private static final double ADHESION = 3400;

    private static final double ACCELERATION = 4200;
    private static final double CLIMB_SPEED = 270;

    /** Steps for which the hold outlasts the touch, and for which a jump prevents a new one. */
    private static final int GRACE = 22;

    private Vec normal = Vec.ZERO;
    private int graceLeft;
    private int barred;
    private Vec steered = Vec.ZERO;

    /** 1 to roll clockwise, -1 anticlockwise. */
    private int turning;

    boolean holds() {
        return graceLeft > 0;
    }

    Vec normal() {
        return normal;
    }

    void letGo() {
        graceLeft = 0;
        barred = GRACE;
    }

    void update(boolean sticky, Footing footing, Controls controls) {
        boolean held = holds();
        barred = Math.max(0, barred - 1);
        graceLeft = sticky ? Math.max(0, graceLeft - 1) : 0;
        if (sticky && barred == 0 && footing.hold().length() > 0) {
            normal = footing.hold();
            graceLeft = GRACE;
        }
        // A key keeps its sense for as long as it is held, so one key goes up a wall and on overhead.
        Vec steering = new Vec(controls.x(), controls.y());
        if (holds() && (!held || turning == 0 || !steering.equals(steered))) {
            turning = senseOf(steering);
            steered = steering;
        }
    }

    private int senseOf(Vec steering) {
        Vec forward = Hero.along(normal);
        double agreement = steering.dot(forward);
        if (Math.abs(agreement) > 0.4) {
            return agreement > 0 ? 1 : -1;
        }
        boolean intoWall = steering.x() * normal.x() < -0.5;
        return intoWall ? (int) steering.x() : 0;
    }

    /** Crawls for one step, and returns the speed along the surface. */
    double crawl(Blob blob, Footing footing) {
        Vec forward = Hero.along(normal);
        Vec velocity = blob.velocity().minus(footing.carried());
        double speed = velocity.dot(forward);
        double limit = ACCELERATION * SoftWorld.STEP;
        blob.push(forward.times(Math.clamp(turning * CLIMB_SPEED - speed, -limit, limit)));
        double leaving = Math.max(0, velocity.dot(normal));
        blob.push(normal.times(-ADHESION * SoftWorld.STEP - leaving * 0.25));
        return speed;
    }
}
