package snapjaw.games.jelly.model.gadgets;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Units;

/** A rope bridge: planks hinged end to end, which sag under a weight. */
public record Bridge(Spec spec, List<Prop> planks) implements Gadget {
    public static final double THICKNESS = 18;
    private static final double PLANK = 56;
    private static final int MIN_SPAN = 150;
    private static final int MAX_SPAN = 900;

    /** The depth of the curve that it is built in, as a share of its span. */
    private static final double SAG = 0.07;

    /** It hangs between the two points. */
    public record Spec(Vec from, Vec to) implements Plan {
        public Spec {
            Area.requirePoint("from", from);
            Area.requirePoint("to", to);
            Require.that(
                    "to",
                    from.distance(to) >= MIN_SPAN && from.distance(to) <= MAX_SPAN,
                    "jelly.problem.span",
                    MIN_SPAN,
                    MAX_SPAN);
        }

        @Override
        public Gadget build(Site site) {
            int count = (int) Math.round(from.distance(to) / PLANK);
            List<Prop> planks = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                Vec start = pointAt((double) i / count);
                Vec end = pointAt((i + 1.0) / count);
                Prop plank = site.addProp(
                                BodyType.DYNAMIC,
                                start.towards(end, 0.5),
                                end.minus(start).angle())
                        .box(start.distance(end), THICKNESS, Vec.ZERO, 2.5);
                plank.body().setLinearDamping(1.5f);
                plank.body().setAngularDamping(6);
                RevoluteJointDef hinge = site.hinge(plank, start);
                if (i > 0) {
                    hinge.initialize(planks.getLast().body(), plank.body(), Units.metres(start));
                }
                site.world().rigid().createJoint(hinge);
                planks.add(plank);
            }
            site.world().rigid().createJoint(site.hinge(planks.getLast(), to));
            // The planks' ends may lie in the banks; they must not be pushed out of them.
            planks.forEach(Prop::ignoreGround);
            return new Bridge(this, List.copyOf(planks));
        }

        private Vec pointAt(double share) {
            return from.towards(to, share).plus(new Vec(0, 4 * share * (1 - share) * SAG * from.distance(to)));
        }
    }
}
