package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Units;

/** Something loose to push about. It goes home when it is lost, or when the hero respawns. */
public record Crate(Spec spec, Prop prop) implements Gadget {
    /** What it is made of. */
    public enum Kind {
        /** Light, and floats. */
        WOOD,
        /** Only the heavy form can shift it. */
        STONE,
        /** Round, and floats. */
        COCONUT
    }

    /** Its middle starts at the point. */
    public record Spec(Vec at, double size, Kind kind) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Require.range("size", size, 50, 200);
            Require.present("kind", kind);
        }

        @Override
        public Gadget build(Site site) {
            Prop prop = site.addProp(BodyType.DYNAMIC, at, 0);
            // The mass doesn't follow the size, so the same forms can push every crate of a kind.
            double density = (kind == Kind.STONE ? 8 : 2.4) / (Units.metres(size) * Units.metres(size));
            if (kind == Kind.COCONUT) {
                prop.ball(size / 2, density).body().setAngularDamping(1.2f);
            } else {
                prop.box(size, size, Vec.ZERO, density);
            }
            return new Crate(this, prop);
        }
    }

    @Override
    public void tick(Site site) {
        if (site.isLost(prop.position())) {
            restore(site);
        }
    }

    @Override
    public void restore(Site site) {
        Body body = prop.body();
        body.setTransform(Units.metres(spec.at()), 0);
        body.setLinearVelocity(new Vec2());
        body.setAngularVelocity(0);
        body.setAwake(true);
        prop.rememberPlace();
    }
}
