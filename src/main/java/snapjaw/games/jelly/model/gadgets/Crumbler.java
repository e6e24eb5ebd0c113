package snapjaw.games.jelly.model.gadgets;

import org.jbox2d.dynamics.BodyType;
import snapjaw.core.Require;
import snapjaw.games.jelly.model.hero.Hero;

/** A ledge that gives way soon after it is touched, and grows back. */
public final class Crumbler implements Gadget {
    private static final int HOLDS_TICKS = 42;
    private static final int GONE_TICKS = 150;

    private final Area area;
    private final Prop block;
    private int ticksSinceTouch;

    /** The ledge fills the area. */
    public record Spec(Area area) implements Plan {
        public Spec {
            Require.present("area", area);
        }

        @Override
        public Gadget build(Site site) {
            return new Crumbler(area, site.addBlock(BodyType.STATIC, area));
        }
    }

    private Crumbler(Area area, Prop block) {
        this.area = area;
        this.block = block;
    }

    public Area area() {
        return area;
    }

    /** From 0 while untouched to 1 when it has gone. */
    public double wear() {
        return Math.min(1, (double) ticksSinceTouch / HOLDS_TICKS);
    }

    @Override
    public void tick(Site site) {
        if (ticksSinceTouch > 0 || site.hero().touches(block)) {
            ticksSinceTouch++;
        }
        if (ticksSinceTouch == HOLDS_TICKS) {
            block.body().setActive(false);
            site.report(Happening.Kind.CRUMBLED, area.centre(), 1);
        } else if (ticksSinceTouch > HOLDS_TICKS + GONE_TICKS
                && area.distance(site.hero().centre()) > 2 * Hero.RADIUS) {
            block.body().setActive(true);
            ticksSinceTouch = 0;
        }
    }
}
