package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A rope that pulls back when it is stretched past its {@code length}. */
public record Elastic(Vec at, String to, double length) implements Toy, Toy.Tied {
    /** Force per unit of stretch: a hanging fruit stretches it by about 70 units. */
    public static final double STIFFNESS = 11;

    /** Force per unit/s of stretching. */
    private static final double DAMPING = 0.35;

    public Elastic {
        Field.requireInside("at", at);
        Require.present("to", to);
        Field.requireLength("length", length);
    }

    static final class Live extends Part {
        private final Elastic toy;
        private final Line line;

        Live(Elastic toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            line = new Line(this, toy.at, stage.load(toy.to), toy.length, Line.Hold.SPRING);
        }

        @Override
        void push() {
            double stretch = line.span() - toy.length;
            if (line.tied() && stretch > 0) {
                Vec inwards = line.towardsAnchor();
                double tension =
                        STIFFNESS * stretch - DAMPING * line.load.velocity().dot(inwards);
                line.load.pull(inwards.times(Math.max(0, tension)));
            }
        }

        @Override
        Pose pose() {
            return Pose.still(toy.at, 0);
        }
    }
}
