package snapjaw.games.jelly.model.gadgets;

import java.util.OptionalInt;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Hero;

/** A flower that the hero comes back to after a pop. */
public final class Checkpoint implements Gadget {
    private final Site site;
    private final Vec at;
    private final Vec home;
    private boolean wasCurrent;
    private OptionalInt reachedAt = OptionalInt.empty();

    /** It grows from the ground at this point. */
    public record Spec(Vec at) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
        }

        @Override
        public Gadget build(Site site) {
            return new Checkpoint(site, at);
        }
    }

    private Checkpoint(Site site, Vec at) {
        this.site = site;
        this.at = at;
        home = at.plus(new Vec(0, -Hero.RADIUS - 14));
    }

    public Vec at() {
        return at;
    }

    public boolean isCurrent() {
        return site.checkpoint().equals(home);
    }

    /** The tick in which the hero first reached it. */
    public OptionalInt reachedAt() {
        return reachedAt;
    }

    @Override
    public void tick(Site site) {
        Vec offset = site.hero().centre().minus(at);
        if (!wasCurrent && Math.abs(offset.x()) < 60 && offset.y() < 20 && offset.y() > -300) {
            reachedAt = OptionalInt.of(reachedAt.orElse(site.ticks()));
            site.setCheckpoint(home);
            site.report(Happening.Kind.CHECKPOINT, home, 1);
        }
        wasCurrent = isCurrent();
    }
}
