package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/**
 * Thorns that sway between {@code at} and {@code end}, spin, or both.
 *
 * @param seconds the time there and back
 * @param spin degrees/s, clockwise
 */
public record MovingThorns(Vec at, Vec end, double seconds, double length, double angle, double spin) implements Toy {
    public MovingThorns {
        Field.requireInside("at", at);
        Field.requireInside("end", end);
        Field.requireSeconds("seconds", seconds, 1);
        Field.requireLength("length", length);
        Field.requireAngle("angle", angle);
        Field.requireAngle("spin", spin);
    }

    static final class Live extends Part {
        private final MovingThorns toy;

        Live(MovingThorns toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
        }

        @Override
        void react() {
            Pose pose = pose();
            Thorns.prick(stage, pose.at(), toy.length, pose.angle());
        }

        @Override
        Pose pose() {
            double time = stage.tick * Field.TICK;
            double along = (1 - StrictMath.cos(2 * Math.PI * time / toy.seconds)) / 2;
            return new Pose(toy.at.towards(toy.end, along), toy.angle + toy.spin * time, true, along, Pose.NEVER);
        }
    }
}
