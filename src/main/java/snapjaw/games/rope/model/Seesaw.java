package snapjaw.games.rope.model;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A plank, as thick as a {@link Ramp}, that tips on a pivot at its middle. */
public record Seesaw(Vec at, double length, double angle) implements Toy {
    /** Degrees that it can tip either way. */
    public static final double TILT = 22;

    /** In fruits. */
    private static final double WEIGHT = 1.5;

    /** Per second. */
    private static final float PIVOT_DRAG = 0.8f;

    public Seesaw {
        Field.requireInside("at", at);
        Field.requireLength("length", length);
        Require.range("angle", angle, -TILT, TILT);
    }

    static final class Live extends Part {
        private final Body plank;

        Live(Seesaw toy, Stage stage, int index) {
            super(stage, index);
            plank = Bodies.body(stage.world, BodyType.DYNAMIC, toy.at, toy.angle);
            Bodies.addBox(plank, toy.length, Ramp.THICKNESS, WEIGHT);
            plank.setAngularDamping(PIVOT_DRAG);
            RevoluteJointDef pivot = new RevoluteJointDef();
            pivot.bodyA = Bodies.body(stage.world, BodyType.STATIC, toy.at, 0);
            pivot.bodyB = plank;
            pivot.enableLimit = true;
            pivot.lowerAngle = (float) Math.toRadians(-TILT);
            pivot.upperAngle = (float) Math.toRadians(TILT);
            stage.world.createJoint(pivot);
        }

        @Override
        Pose pose() {
            return Bodies.pose(plank);
        }

        @Override
        void sync(Tape tape) {
            tape.sync(plank);
        }
    }
}
