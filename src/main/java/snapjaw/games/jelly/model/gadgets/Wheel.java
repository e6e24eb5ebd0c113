package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.BodyType;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A turning drum of wood, for the sticky form to ride round. */
public record Wheel(Spec spec, Prop drum) implements Gadget {
    /** Its rim moves at {@code speed} units a second; positive is clockwise. */
    public record Spec(Vec at, double radius, double speed) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Require.range("radius", radius, 50, 250);
            Require.range("speed", speed, -300, 300);
        }

        @Override
        public Gadget build(Site site) {
            Prop drum = site.addProp(BodyType.KINEMATIC, at, 0).ball(radius, 0);
            drum.body().setAngularVelocity((float) (speed / radius));
            return new Wheel(this, drum);
        }
    }
}
