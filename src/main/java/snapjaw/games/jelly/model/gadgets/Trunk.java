package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Form;

/** A dead tree that the heavy form knocks over to the right, where it lies as a bridge. */
public record Trunk(Spec spec, Prop log) implements Gadget {
    public static final double THICKNESS = 44;

    /** It stands on the point, which is the corner that it tips about. */
    public record Spec(Vec at, double height) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Require.range("height", height, 200, 900);
        }

        @Override
        public Gadget build(Site site) {
            Prop log = site.addProp(BodyType.KINEMATIC, at, 0)
                    .box(THICKNESS, height, new Vec(-THICKNESS / 2, -height / 2), 0);
            return new Trunk(this, log);
        }
    }

    @Override
    public void tick(Site site) {
        Body body = log.body();
        double left = Math.PI / 2 - body.getAngle();
        boolean falling = body.getAngularVelocity() > 0;
        if (falling && left < 1e-4) {
            body.setAngularVelocity(0);
            site.report(Happening.Kind.TOPPLED, spec.at().plus(new Vec(spec.height(), 0)), 1);
        } else if (falling
                || (left > 1 && site.hero().form() == Form.HEAVY && site.hero().touches(log))) {
            double speed = 0.45 + 1.5 * body.getAngle();
            body.setAngularVelocity((float) Math.min(speed, left * FixedStep.TICKS_PER_SECOND));
        }
    }
}
