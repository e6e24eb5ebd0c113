package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** A stream of air. It carries the puffed form, pushes the light ones and leaves the heavy one be. */
public final class Fan implements Gadget {
    /** An updraught dies away over this distance below its top, so that the hero hovers there. */
    private static final double FADE = 90;

    private final Spec spec;
    private boolean blowing;

    /** The way that the air moves. */
    public enum Heading {
        UP,
        LEFT,
        RIGHT;

        public Vec direction() {
            return switch (this) {
                case UP -> new Vec(0, -1);
                case LEFT -> new Vec(-1, 0);
                case RIGHT -> new Vec(1, 0);
            };
        }
    }

    /**
     * The air fills the area.
     *
     * @param force how hard it pushes the plain form, in units a second squared
     * @param seconds the length of a cycle of blowing and resting, or 0 to blow steadily
     */
    public record Spec(Area area, Heading heading, double force, double seconds, int channel) implements Plan {
        public Spec {
            Require.present("area", area);
            Require.present("heading", heading);
            Require.range("force", force, 0, 5000);
            Require.range("seconds", seconds, 0, 60);
            Site.requireChannel(channel, 0);
        }

        @Override
        public Gadget build(Site site) {
            return new Fan(this);
        }
    }

    private Fan(Spec spec) {
        this.spec = spec;
    }

    public Spec spec() {
        return spec;
    }

    public boolean isBlowing() {
        return blowing;
    }

    @Override
    public void tick(Site site) {
        blowing = site.isOn(spec.channel())
                && (spec.seconds() == 0 || site.seconds() % spec.seconds() < spec.seconds() * 0.6);
        Hero hero = site.hero();
        if (!blowing || spec.area().distance(hero.centre()) > 0 || hero.form() == Form.HEAVY || hero.isClinging()) {
            return;
        }
        Vec direction = spec.heading().direction();
        if (hero.form() == Form.PUFFED) {
            double room = spec.heading() == Heading.UP
                    ? (hero.centre().y() - spec.area().y()) / FADE
                    : 1;
            hero.blow(direction.times(Math.clamp(room, 0.01, 1)));
        } else {
            hero.blob().push(direction.times(spec.force() * FixedStep.TICK_SECONDS));
        }
    }
}
