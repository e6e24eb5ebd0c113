package snapjaw.games.rope.model;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** Ties the first fruit that comes within {@code radius}. Its pose is active until then. */
public record Peg(Vec at, double radius) implements Toy {
    public static final double MIN_RADIUS = 40;
    public static final double MAX_RADIUS = 400;

    public Peg {
        Field.requireInside("at", at);
        Require.range("radius", radius, MIN_RADIUS, MAX_RADIUS);
    }

    static final class Live extends Snare {
        private final List<Line> lines = new ArrayList<>();

        Live(Peg toy, Stage stage, int index) {
            super(stage, index, toy.at, toy.radius);
            for (Fruit.Live fruit : stage.fruits) {
                Line line = new Line(this, at, fruit, toy.radius, Line.Hold.JOINT);
                line.setStatus(Scene.Status.WAITING);
                lines.add(line);
            }
        }

        @Override
        void take(Fruit.Live fruit) {
            lines.get(stage.fruits.indexOf(fruit)).setStatus(Scene.Status.TIED);
            stage.emit(new RopeEvent.PegCaught(at));
        }
    }
}
