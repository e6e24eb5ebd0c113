package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.Body;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.Units;

/** A pool. Light things float in it, and the heavy form and stones sink. */
public final class Water implements Gadget {
    /** In units a tick. */
    private static final double FLOOD_SPEED = 1.6;

    private static final double TIDE_SECONDS = 9;

    private final Spec spec;
    private double risen;
    private boolean heroWasIn;

    /** It fills the area, and climbs {@code rise} higher while its channel is on, or as a tide. */
    public record Spec(Area area, double rise, int channel) implements Plan {
        public Spec {
            Require.present("area", area);
            Require.range("rise", rise, 0, 2000);
            Site.requireChannel(channel, 0);
        }

        @Override
        public Gadget build(Site site) {
            return new Water(this);
        }
    }

    private Water(Spec spec) {
        this.spec = spec;
    }

    public Area area() {
        return spec.area();
    }

    /** The y of the surface. */
    public double level() {
        return spec.area().y() - risen;
    }

    @Override
    public void tick(Site site) {
        if (spec.channel() == 0) {
            risen = spec.rise() * Shuttle.share(site.seconds() / TIDE_SECONDS);
        } else {
            risen = Math.clamp(risen + (site.isOn(spec.channel()) ? FLOOD_SPEED : -FLOOD_SPEED), 0, spec.rise());
        }
        Hero hero = site.hero();
        double share = submerged(hero.centre(), Hero.RADIUS);
        hero.soak(share);
        double speed = Math.abs(hero.blob().velocity().y());
        if (heroWasIn != (share > 0.3) && speed > 200) {
            site.report(Happening.Kind.SPLASHED, new Vec(hero.centre().x(), level()), Math.min(1, speed / 900));
        }
        heroWasIn = share > 0.3;
        for (Gadget gadget : site.gadgets()) {
            if (gadget instanceof Crate crate) {
                buoy(crate);
            }
        }
    }

    private void buoy(Crate crate) {
        double share = submerged(crate.prop().position(), crate.spec().size() / 2);
        if (share > 0) {
            Body body = crate.prop().body();
            double lift = Hero.GRAVITY * share * (crate.spec().kind() == Crate.Kind.STONE ? 0.4 : 3);
            Vec velocity = Units.stage(body.getLinearVelocity()).times(0.93);
            body.setLinearVelocity(Units.metres(velocity.minus(new Vec(0, lift * FixedStep.TICK_SECONDS))));
            // A wide, flat bottom rights itself; without this, a crate would roll its rider off.
            body.setAngularVelocity(
                    (float) (body.getAngularVelocity() * 0.8 - 0.5 * StrictMath.sin(4 * body.getAngle())));
        }
    }

    private double submerged(Vec centre, double radius) {
        Area area = spec.area();
        boolean within =
                centre.x() > area.x() && centre.x() < area.x() + area.width() && centre.y() < area.y() + area.height();
        return within ? Math.clamp((centre.y() + radius - level()) / (2 * radius), 0, 1) : 0;
    }
}
