package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * A solid box that falls, tumbles and can hang from ropes. Its pose is active until it has sunk.
 *
 * @param weight in fruits
 */
public record Crate(String id, Vec at, double width, double height, double weight) implements Toy, Toy.Hangable {
    public static final double MAX_SIDE = 300;
    public static final double MIN_WEIGHT = 0.2;
    public static final double MAX_WEIGHT = 10;

    /** Per second, in the air and under water. */
    private static final float AIR_DRAG = 0.04f;

    private static final float WATER_DRAG = 7;
    private static final float SPIN_DRAG = 1;

    public Crate {
        Require.present("id", id);
        Field.requireInside("at", at);
        Require.range("width", width, Field.MIN_LENGTH, MAX_SIDE);
        Require.range("height", height, Field.MIN_LENGTH, MAX_SIDE);
        Require.range("weight", weight, MIN_WEIGHT, MAX_WEIGHT);
    }

    static final class Live extends Load {
        private final Crate toy;
        private boolean wet;

        Live(Crate toy, Stage stage, int index) {
            super(stage, index, toy.id, toy.at);
            this.toy = toy;
            Bodies.addBox(body, toy.width, toy.height, toy.weight);
            body.setAngularDamping(SPIN_DRAG);
        }

        @Override
        void push() {
            super.push();
            body.setLinearDamping(wet ? WATER_DRAG : AIR_DRAG);
        }

        @Override
        void react() {
            super.react();
            Vec at = at();
            if (!wet && at.y() > Field.WATER) {
                stage.emit(new RopeEvent.Splashed(new Vec(at.x(), Field.WATER)));
            }
            wet = at.y() > Field.WATER;
            double beyond = toy.width + toy.height;
            if (!held() && (at.y() > Field.HEIGHT + beyond || at.y() < -Field.HEIGHT)) {
                body.setActive(false);
            }
        }

        @Override
        Pose pose() {
            return new Pose(at(), Math.toDegrees(body.getAngle()), body.isActive(), 0, Pose.NEVER);
        }

        @Override
        void sync(Tape tape) {
            super.sync(tape);
            wet = tape.sync(wet);
        }
    }
}
