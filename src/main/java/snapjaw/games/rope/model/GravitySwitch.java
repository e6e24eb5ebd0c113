package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Vec;

/** Reverses gravity when tapped. Its pose is active while things fall upwards. */
public record GravitySwitch(Vec at) implements Toy {
    public GravitySwitch {
        Field.requireInside("at", at);
    }

    static final class Live extends Part {
        private final GravitySwitch toy;

        Live(GravitySwitch toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
        }

        @Override
        void tap() {
            stage.upwards = !stage.upwards;
            stage.emit(new RopeEvent.GravityFlipped(toy.at, stage.upwards));
        }

        @Override
        void offer(List<Control> controls) {
            controls.add(new Control(toy.at, new Action.Tap(index)));
        }

        @Override
        boolean canHelp(Fruit.Live fruit) {
            return true;
        }

        @Override
        Pose pose() {
            return new Pose(toy.at, 0, stage.upwards, 0, Pose.NEVER);
        }
    }
}
