package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.FixedStep;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Material;
import snapjaw.games.jelly.model.soft.Outline;

/** Another soft body: rooted, it is a trampoline; loose, it can be rolled about. */
public final class Pudding implements Gadget {
    /** In units a second: what the trampoline gives a light form, and the heavy one. */
    private static final double BOUNCE = 1080;

    private static final double HEAVY_BOUNCE = 1400;

    /** The hero sinks in for this long first, so that the bounce is seen to come from the pudding. */
    private static final int SINK_TICKS = 4;

    private final Spec spec;
    private Blob blob;
    private int ticksPressed;

    /** Its middle starts at the point. */
    public record Spec(Vec at, double radius, boolean loose) implements Plan {
        public Spec {
            Area.requirePoint("at", at);
            Require.range("radius", radius, 36, 90);
        }

        @Override
        public Gadget build(Site site) {
            return new Pudding(this, pour(site));
        }

        private Blob pour(Site site) {
            Blob poured = site.world().add(Outline.ROUND, radius, at, 0);
            poured.setMaterial(new Material(0.15, 0.3, 0.8, 0, loose ? 0.5 : 0));
            poured.setDensity(loose ? 0.5 : 1);
            poured.pose(1, loose ? 0 : 0.22, new Vec(0, -1));
            return poured;
        }
    }

    private Pudding(Spec spec, Blob blob) {
        this.spec = spec;
        this.blob = blob;
    }

    public Spec spec() {
        return spec;
    }

    public Blob blob() {
        return blob;
    }

    @Override
    public void tick(Site site) {
        if (spec.loose()) {
            blob.push(new Vec(-blob.velocity().x() * 1.5, Hero.GRAVITY).times(FixedStep.TICK_SECONDS));
            if (site.isLost(blob.centre())) {
                restore(site);
            }
            return;
        }
        blob.push(spec.at().minus(blob.centre()).times(20).minus(blob.velocity().times(0.8)));
        blob.addSpin(-blob.spin() * 0.5 - blob.angle() * 4);
        Hero hero = site.hero();
        boolean onTop = hero.touches(blob) && hero.centre().y() < blob.centre().y() - spec.radius() * 0.5;
        ticksPressed = onTop || ticksPressed > 0 ? ticksPressed + 1 : 0;
        if (ticksPressed == SINK_TICKS) {
            hero.launch(hero.form() == Form.HEAVY ? HEAVY_BOUNCE : BOUNCE);
            site.report(Happening.Kind.BOUNCED, hero.centre(), 1);
        } else if (ticksPressed > 3 * SINK_TICKS) {
            ticksPressed = 0;
        }
    }

    @Override
    public void restore(Site site) {
        if (spec.loose()) {
            site.world().remove(blob);
            blob = spec.pour(site);
        }
    }
}
