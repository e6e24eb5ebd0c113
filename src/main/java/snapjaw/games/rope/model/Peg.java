package snapjaw.games.rope.model;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** Ties the first fruit that comes within {@code radius}. Its pose is active until then. */
public record Peg(Vec at, double radius) implements Toy {
    public Peg {
        Field.requireInside("at", at);
        Require.range("radius", radius, 40, 400);
    }

    static final class Live extends Part {
        private final Peg toy;
        private final List<Line> lines = new ArrayList<>();
        private boolean waiting = true;

        Live(Peg toy, Stage stage, int index) {
            super(stage, index);
            this.toy = toy;
            for (Fruit.Live fruit : stage.fruits) {
                Line line = new Line(this, toy.at, fruit, toy.radius, Line.Hold.JOINT);
                line.setStatus(Scene.Status.WAITING);
                lines.add(line);
            }
        }

        @Override
        void react() {
            Fruit.Live fruit = waiting ? stage.fruitNear(toy.at, toy.radius) : null;
            if (fruit != null) {
                waiting = false;
                lines.get(stage.fruits.indexOf(fruit)).setStatus(Scene.Status.TIED);
                stage.emit(new RopeEvent.PegCaught(toy.at));
            }
        }

        @Override
        Pose pose() {
            return new Pose(toy.at, 0, waiting, 0, Pose.NEVER);
        }

        @Override
        void sync(Tape tape) {
            waiting = tape.sync(waiting);
        }
    }
}
