package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * A rope whose anchor flies from {@code at} through the points of {@code path}, back to {@code at}
 * and round again. Its pose is the anchor's, and its angle the way it is flying.
 *
 * @param speed units/s
 */
public record Carrier(Vec at, List<Vec> path, double speed, String to, double length) implements Toy, Toy.Tied {
    public static final int MAX_PATH = 16;

    public Carrier {
        Field.requireInside("at", at);
        Require.present("to", to);
        path = Require.list("path", path, MAX_PATH);
        Require.that("path", !path.isEmpty(), "rope.problem.noPoint");
        path.forEach(point -> Field.requireInside("path", point));
        Field.requireSpeed(speed);
        Field.requireLength("length", length);
    }

    static final class Live extends Part {
        private final Carrier toy;
        private final Line line;
        private int leg;

        Live(Carrier toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            line = new Line(this, toy.at, stage.load(toy.to), toy.length, Line.Hold.JOINT);
        }

        private Vec goal() {
            return leg < toy.path.size() ? toy.path.get(leg) : toy.at;
        }

        @Override
        void push() {
            double step = toy.speed * Field.TICK;
            double left = line.anchor().distance(goal());
            if (left > step) {
                line.carryTo(line.anchor().towards(goal(), step / left));
            } else if (line.carryTo(goal())) {
                leg = (leg + 1) % (toy.path.size() + 1);
            }
        }

        @Override
        Pose pose() {
            return Pose.still(
                    line.anchor(), Math.toDegrees(goal().minus(line.anchor()).angle()));
        }

        @Override
        void sync(Tape tape) {
            leg = tape.sync(leg);
        }
    }
}
