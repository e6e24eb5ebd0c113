package snapjaw.games.jelly.model.gadgets;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.Blob;

/** A bramble, or a burr when both its ends are at one place. It pops the hero at a touch. */
public record Thorns(Spec spec) implements Gadget {
    /** How near a circle of the hero may come to the stem: less than it looks, to be forgiving. */
    private static final double REACH = 19;

    /** With a {@code shift}, it goes there and back as a platform does. */
    public record Spec(Vec from, Vec to, @Nullable Vec shift, double seconds, double phase) implements Plan {
        public Spec {
            Area.requirePoint("from", from);
            Area.requirePoint("to", to);
            if (shift != null) {
                Shuttle.require(shift, seconds, phase);
            }
        }

        @Override
        public Gadget build(Site site) {
            return new Thorns(this);
        }
    }

    /** How far it has moved at this time. */
    public Vec offset(double time) {
        Vec shift = spec.shift();
        return shift == null ? Vec.ZERO : shift.times(Shuttle.share(time / spec.seconds() + spec.phase()));
    }

    @Override
    public void tick(Site site) {
        Vec offset = offset(site.seconds());
        Blob blob = site.hero().blob();
        if (distance(blob.centre().minus(offset)) < 3 * Hero.RADIUS
                && IntStream.range(0, Blob.BODIES)
                        .anyMatch(i -> distance(blob.node(i).minus(offset)) < REACH)) {
            site.pop();
        }
    }

    private double distance(Vec point) {
        return point.distance(point.nearestOn(spec.from(), spec.to()));
    }
}
