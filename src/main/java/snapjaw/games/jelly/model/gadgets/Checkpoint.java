package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Hero;

/** A flower that the hero comes back to after a pop. */
public final class Checkpoint implements Gadget {
    private final Vec at;
    private boolean current;

    /** It grows from the ground at this point. */
    public record Spec(Vec at) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
        }

        @Override
        public Gadget build(Site site) {
            return new Checkpoint(at);
        }
    }

    private Checkpoint(Vec at) {
        this.at = at;
    }

    public Vec at() {
        return at;
    }

    public boolean isCurrent() {
        return current;
    }

    @Override
    public void tick(Site site) {
        Vec home = at.plus(new Vec(0, -Hero.RADIUS - 14));
        Vec offset = site.hero().centre().minus(at);
        if (!current && Math.abs(offset.x()) < 60 && offset.y() < 20 && offset.y() > -300) {
            site.setCheckpoint(home);
            site.report(Happening.Kind.CHECKPOINT, home, 1);
        }
        current = site.checkpoint().equals(home);
    }
}
