package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * A counterweight: one rope that runs from {@code to} over a wheel at {@code at}, across to a wheel
 * at {@code over}, and down to {@code other}. It starts taut. Its pose turns with the wheels, and is
 * active until either side is cut.
 */
public record Pulley(Vec at, String to, Vec over, String other) implements Toy, Toy.Tied {
    public static final double WHEEL_RADIUS = 20;

    /** Force per unit of stretch and fruit of weight. Near 3,000 it would shake itself apart. */
    private static final double STIFFNESS = 700;

    private static final double DAMPING = 25;

    /** The wheels' friction, per second: it keeps a heavy weight from flinging a light one. */
    private static final double BRAKE = 1.2;

    /** A load stops this far from its wheel. */
    private static final double CLEARANCE = 60;

    public Pulley {
        Field.requireInside("at", at);
        Require.present("to", to);
        Field.requireInside("over", over);
        Require.that("other", !Require.present("other", other).equals(to), "rope.problem.sameLoad");
    }

    static final class Live extends Part {
        private final Pulley toy;
        private final Line near;
        private final Line far;
        private final double length;

        Live(Pulley toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            near = side(toy.at, stage.load(toy.to));
            far = side(toy.over, stage.load(toy.other));
            length = near.span() + far.span();
        }

        private Line side(Vec wheel, Load load) {
            return new Line(this, wheel, load, wheel.distance(load.at()), Line.Hold.WHEEL);
        }

        @Override
        void push() {
            if (!near.tied() || !far.tied()) {
                near.cut(0);
                far.cut(0);
                return;
            }
            double stretch = near.span() + far.span() - length;
            near.setLength(near.span() - Math.min(0, stretch) / 2);
            far.setLength(far.span() - Math.min(0, stretch) / 2);
            if (stretch > 0) {
                double mass = 1 / (1.0 / near.load.body.getMass() + 1.0 / far.load.body.getMass());
                double tension = mass * (STIFFNESS * stretch - DAMPING * (rise(near) + rise(far)));
                haul(near, Math.max(0, tension));
                haul(far, Math.max(0, tension));
            }
        }

        private static double rise(Line side) {
            return side.load.velocity().dot(side.towardsAnchor());
        }

        private static void haul(Line side, double tension) {
            double squeeze = Math.max(0, CLEARANCE - side.span());
            double drag = (squeeze > 0 ? DAMPING : BRAKE) * rise(side);
            double resistance = side.load.body.getMass() * (STIFFNESS * squeeze + drag);
            side.load.pull(side.towardsAnchor().times(tension - resistance));
        }

        @Override
        Pose pose() {
            double angle = Math.toDegrees(near.state().length() / WHEEL_RADIUS);
            return new Pose(toy.at, angle, near.tied() && far.tied(), 0, Pose.NEVER);
        }
    }
}
