package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A plank on a pivot, with a spring that brings it back to where it started. */
public record Seesaw(Spec spec, Prop plank) implements Gadget {
    public static final double THICKNESS = 24;

    /** How fast the springs swing the empty plank, in radians a second. */
    private static final double LIGHT_SPRING = 1.9;

    private static final double STIFF_SPRING = 6;

    /**
     * It turns about its middle.
     *
     * @param angle at rest, in degrees clockwise
     * @param swing how far it can tip either way from level, in degrees
     * @param stiff whether it takes the heavy form to tip it far
     */
    public record Spec(Vec at, double length, double angle, double swing, boolean stiff) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Require.range("length", length, 150, 900);
            Require.range("swing", swing, 5, 90);
            Require.range("angle", angle, -swing, swing);
        }

        @Override
        public Gadget build(Site site) {
            Prop plank =
                    site.addProp(BodyType.DYNAMIC, at, Math.toRadians(angle)).box(length, THICKNESS, Vec.ZERO, 1.6);
            plank.body().setAngularDamping(stiff ? 7 : 4.5f);
            plank.ignoreGround();
            RevoluteJointDef hinge = site.hinge(plank, at);
            hinge.enableLimit = true;
            hinge.lowerAngle = (float) Math.toRadians(-swing - angle);
            hinge.upperAngle = (float) Math.toRadians(swing - angle);
            site.world().rigid().createJoint(hinge);
            return new Seesaw(this, plank);
        }
    }

    @Override
    public void tick(Site site) {
        double rate = spec.stiff() ? STIFF_SPRING : LIGHT_SPRING;
        Body body = plank.body();
        double strain = body.getAngle() - Math.toRadians(spec.angle());
        if (Math.abs(strain) > 0.01) {
            body.setAngularVelocity(
                    (float) (body.getAngularVelocity() - strain * rate * rate * FixedStep.TICK_SECONDS));
        }
    }
}
