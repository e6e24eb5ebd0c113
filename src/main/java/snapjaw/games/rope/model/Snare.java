package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** A part that takes the first fruit to come within its reach, and no other. Its pose is active until then. */
abstract class Snare extends Part {
    final Vec at;
    private final double reach;
    private boolean waiting = true;

    Snare(Stage stage, int index, Vec at, double reach) {
        super(stage, index);
        this.at = at;
        this.reach = reach;
    }

    abstract void take(Fruit.Live fruit);

    @Override
    final void react() {
        Fruit.Live fruit = waiting ? stage.fruitNear(at, reach) : null;
        if (fruit != null) {
            waiting = false;
            take(fruit);
        }
    }

    @Override
    final Pose pose() {
        return new Pose(at, 0, waiting, 0, Pose.NEVER);
    }

    @Override
    final void sync(Tape tape) {
        waiting = tape.sync(waiting);
    }
}
