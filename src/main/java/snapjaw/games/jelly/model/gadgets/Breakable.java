package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.BodyType;
import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** Cracked rock, which the heavy form goes straight through. */
public final class Breakable implements Gadget {
    private final Area area;
    private final Prop block;

    /** The rock fills the area. */
    public record Spec(Area area) implements Plan {
        public Spec {
            Require.present("area", area);
        }

        @Override
        public Gadget build(Site site) {
            return new Breakable(area, site.addBlock(BodyType.STATIC, area));
        }
    }

    private Breakable(Area area, Prop block) {
        this.area = area;
        this.block = block;
    }

    public Area area() {
        return area;
    }

    public boolean isWhole() {
        return block.body().isActive();
    }

    @Override
    public void tick(Site site) {
        Hero hero = site.hero();
        // Breaking a moment before the touch lets the hero keep most of its speed.
        Vec next = hero.centre().plus(hero.blob().velocity().times(FixedStep.TICK_SECONDS));
        if (isWhole() && hero.form() == Form.HEAVY && area.distance(next) < Hero.RADIUS + 4) {
            block.body().setActive(false);
            hero.blob().push(hero.blob().velocity().times(-0.25));
            site.report(Happening.Kind.SMASHED, area.centre(), 1);
        }
    }
}
