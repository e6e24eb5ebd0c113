package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/**
 * Two linked mouths, each facing along its angle. A fruit that enters either one leaves the other
 * at the same speed, straight ahead, and without its ropes.
 */
public record Portal(Vec at, double angle, Vec exit, double exitAngle) implements Toy {
    /** A fruit whose centre comes this near a mouth, moving into it, goes through. */
    public static final double REACH = 48;

    /** Units/s. A slower fruit is spat out at this speed, so that it gets clear. */
    private static final double LEAST_SPEED = 140;

    public Portal {
        Field.requireInside("at", at);
        Field.requireAngle("angle", angle);
        Field.requireInside("exit", exit);
        Field.requireAngle("exitAngle", exitAngle);
    }

    static final class Live extends Part {
        private final Portal toy;
        private final Vec facing;
        private final Vec exitFacing;

        Live(Portal toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            facing = Geometry.heading(toy.angle);
            exitFacing = Geometry.heading(toy.exitAngle);
        }

        @Override
        void react() {
            for (Fruit.Live fruit : stage.fruits) {
                if (enters(fruit, toy.at, facing)) {
                    send(fruit, toy.at, toy.exit, exitFacing);
                } else if (enters(fruit, toy.exit, exitFacing)) {
                    send(fruit, toy.exit, toy.at, facing);
                }
            }
        }

        private static boolean enters(Fruit.Live fruit, Vec mouth, Vec way) {
            return fruit.inPlay()
                    && fruit.at().distance(mouth) < REACH
                    && fruit.velocity().dot(way) < 0;
        }

        private void send(Fruit.Live fruit, Vec from, Vec to, Vec way) {
            fruit.untie();
            fruit.setVelocity(way.times(Math.max(LEAST_SPEED, fruit.velocity().length())));
            fruit.body.setTransform(Bodies.metres(to.plus(way.times(REACH))), fruit.body.getAngle());
            stage.emit(new RopeEvent.Teleported(from, to));
        }

        @Override
        Pose pose() {
            return Pose.still(toy.at, toy.angle);
        }
    }
}
