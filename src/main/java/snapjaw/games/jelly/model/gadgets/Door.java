package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.BodyType;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Hero;

/** A gate that slides up into the ground above it while its channel is on. */
public final class Door implements Gadget {
    /** In units a tick. */
    private static final double SPEED = 7;

    private final Spec spec;
    private final Prop slab;
    private double lifted;
    private boolean opening;

    /** Closed, it fills the area. A door that is wider than it is high slides to the right. */
    public record Spec(Area area, int channel) implements Plan {
        public Spec {
            Require.present("area", area);
            Site.requireChannel(channel, 1);
        }

        @Override
        public Gadget build(Site site) {
            return new Door(this, site.addBlock(BodyType.KINEMATIC, area));
        }
    }

    private Door(Spec spec, Prop slab) {
        this.spec = spec;
        this.slab = slab;
    }

    public Spec spec() {
        return spec;
    }

    public Prop slab() {
        return slab;
    }

    @Override
    public void tick(Site site) {
        Area area = spec.area();
        boolean inTheWay = lifted > 2 * SPEED && area.distance(site.hero().centre()) < Hero.RADIUS - 10;
        if (opening != site.isOn(spec.channel())) {
            opening = !opening;
            site.report(Happening.Kind.DOOR_MOVED, area.centre(), 1);
        }
        double travel = Math.max(area.width(), area.height());
        lifted = Math.clamp(lifted + (opening || inTheWay ? SPEED : -SPEED), 0, travel);
        slab.glideTo(area.centre().plus(area.width() > area.height() ? new Vec(lifted, 0) : new Vec(0, -lifted)));
    }
}
