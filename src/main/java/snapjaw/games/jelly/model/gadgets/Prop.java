package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Surface;
import snapjaw.games.jelly.model.soft.Units;

/** A rigid body of a gadget, which remembers where it was a tick ago so that it draws smoothly. */
public final class Prop implements Surface {
    /** The collision category of the land. */
    public static final int GROUND_CATEGORY = 2;

    private static final float FRICTION = 0.5f;

    private final Body body;
    private Vec lastPosition;
    private double lastAngle;

    Prop(World world, BodyType type, Vec at, double angle) {
        BodyDef def = new BodyDef();
        def.type = type;
        def.position = Units.metres(at);
        def.angle = (float) angle;
        def.userData = this;
        body = world.createBody(def);
        lastPosition = at;
        lastAngle = angle;
    }

    /** Adds a box whose middle is {@code offset} from the body's origin. */
    Prop box(double width, double height, Vec offset, double density) {
        PolygonShape box = new PolygonShape();
        box.setAsBox(Units.metres(width / 2), Units.metres(height / 2), Units.metres(offset), 0);
        body.createFixture(box, (float) density).setFriction(FRICTION);
        return this;
    }

    Prop ball(double radius, double density) {
        CircleShape ball = new CircleShape();
        ball.setRadius(Units.metres(radius));
        body.createFixture(ball, (float) density).setFriction(FRICTION);
        return this;
    }

    /** Lets a prop of one shape pass through the land. */
    void ignoreGround() {
        body.getFixtureList().getFilterData().maskBits &= ~GROUND_CATEGORY;
    }

    Body body() {
        return body;
    }

    @Override
    public boolean grips() {
        return true;
    }

    public Vec position() {
        return Units.stage(body.getPosition());
    }

    /** Where it was a share {@code blend} of the way through the last tick. */
    public Vec position(double blend) {
        return lastPosition.towards(position(), blend);
    }

    public double angle(double blend) {
        return lastAngle + (body.getAngle() - lastAngle) * blend;
    }

    /** Gives a kinematic body the velocity that takes it there in one tick. */
    void glideTo(Vec target) {
        body.setLinearVelocity(Units.metres(target.minus(position()).times(FixedStep.TICKS_PER_SECOND)));
    }

    void rememberPlace() {
        lastPosition = position();
        lastAngle = body.getAngle();
    }
}
