package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** A springy bar that throws fruit off either side. Its pose's amount falls from 1 after a hit. */
public record Bouncer(Vec at, double length, double angle) implements Toy {
    /** A fruit whose centre comes this near the bar's middle line bounces. */
    public static final double REACH = Fruit.RADIUS + 12;

    /** Units/s at which the slowest fruit leaves, and the share that a faster one keeps. */
    private static final double KICK = 560;

    private static final double BOUNCE = 0.95;
    private static final int WOBBLE_TICKS = 20;

    public Bouncer {
        Field.requireInside("at", at);
        Field.requireLength("length", length);
        Field.requireAngle("angle", angle);
    }

    static final class Live extends Part {
        private final Bouncer toy;
        private final Vec axis;
        private int wobbling;

        Live(Bouncer toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            axis = Geometry.heading(toy.angle);
        }

        @Override
        void react() {
            wobbling = Math.max(0, wobbling - 1);
            for (Fruit.Live fruit : stage.fruits) {
                Vec touch = Geometry.nearestOnBar(toy.at, axis, toy.length, fruit.at());
                if (fruit.inPlay() && touch.distance(fruit.at()) < REACH) {
                    bounce(fruit, touch);
                }
            }
        }

        private void bounce(Fruit.Live fruit, Vec touch) {
            Vec normal = new Vec(axis.y(), -axis.x());
            if (fruit.at().minus(touch).dot(normal) < 0) {
                normal = normal.times(-1);
            }
            double closing = -fruit.velocity().dot(normal);
            if (closing > 0) {
                double leaving = Math.max(KICK, BOUNCE * closing);
                fruit.setVelocity(fruit.velocity().plus(normal.times(closing + leaving)));
                wobbling = WOBBLE_TICKS;
                stage.emit(new RopeEvent.Bounced(touch));
            }
        }

        @Override
        Pose pose() {
            return new Pose(toy.at, toy.angle, true, (double) wobbling / WOBBLE_TICKS, Pose.NEVER);
        }

        @Override
        void sync(Tape tape) {
            wobbling = tape.sync(wobbling);
        }
    }
}
