package snapjaw.games.rope.model;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import snapjaw.core.Vec;

/** A fixed plank that fruit rolls on and crates rest on. */
public record Ramp(Vec at, double length, double angle) implements Toy {
    public static final double THICKNESS = 18;

    public Ramp {
        Field.requireInside("at", at);
        Field.requireLength("length", length);
        Field.requireAngle("angle", angle);
    }

    static final class Live extends Part {
        private final Ramp toy;

        Live(Ramp toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            Body body = Bodies.body(stage.world, BodyType.STATIC, toy.at, toy.angle);
            Bodies.addBox(body, toy.length, THICKNESS, 0);
        }

        @Override
        Pose pose() {
            return Pose.still(toy.at, toy.angle);
        }
    }
}
