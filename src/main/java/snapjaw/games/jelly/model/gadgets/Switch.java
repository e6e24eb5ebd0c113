package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** A button that turns on a channel when the hero, a crate or a loose pudding presses it. */
public final class Switch implements Gadget {
    private static final double REACH = 22;

    private final Spec spec;
    private int ticksLeft;

    /**
     * It stands on the surface at the point.
     *
     * @param seconds how long it stays on after it is let go, or 0 to stay on for good
     * @param heavy whether it takes the heavy form or a stone
     * @param angle in degrees clockwise: 180 on a ceiling
     */
    public record Spec(Vec at, int channel, double seconds, boolean heavy, double angle) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Site.requireChannel(channel, 1);
            Require.range("seconds", seconds, 0, 60);
            Require.range("angle", angle, -180, 180);
        }

        @Override
        public Gadget build(Site site) {
            return new Switch(this);
        }
    }

    private Switch(Spec spec) {
        this.spec = spec;
    }

    public Spec spec() {
        return spec;
    }

    public boolean isOn() {
        return ticksLeft > 0;
    }

    /** The share of its time that is left. */
    public double charge() {
        return (double) ticksLeft / fullTicks();
    }

    private int fullTicks() {
        return Math.max(1, (int) (spec.seconds() * FixedStep.TICKS_PER_SECOND));
    }

    @Override
    public void tick(Site site) {
        if (isPressedBy(site.hero()) || site.gadgets().stream().anyMatch(this::isPressedBy)) {
            if (!isOn()) {
                site.report(Happening.Kind.SWITCHED, spec.at(), 1);
            }
            ticksLeft = fullTicks();
        } else if (spec.seconds() > 0 && ticksLeft > 0) {
            ticksLeft--;
        }
    }

    private boolean isPressedBy(Hero hero) {
        return (!spec.heavy() || hero.form() == Form.HEAVY) && isNear(hero.centre(), Hero.RADIUS);
    }

    private boolean isPressedBy(Gadget gadget) {
        if (gadget instanceof Crate crate) {
            return (!spec.heavy() || crate.spec().kind() == Crate.Kind.STONE)
                    && isNear(crate.prop().position(), crate.spec().size() * 0.65);
        }
        return gadget instanceof Pudding pudding
                && !spec.heavy()
                && isNear(pudding.blob().centre(), pudding.spec().radius());
    }

    private boolean isNear(Vec centre, double radius) {
        return centre.distance(spec.at()) < radius + REACH;
    }
}
