package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A plain rope from a fixed anchor. */
public record Rope(Vec at, String to, double length) implements Toy, Toy.Tied {
    public Rope {
        Field.requireInside("at", at);
        Require.present("to", to);
        Field.requireLength("length", length);
    }

    static final class Live extends Part {
        private final Line line;

        Live(Rope toy, Stage stage, int index) {
            super(stage, index);
            line = new Line(this, toy.at, stage.load(toy.to), toy.length, Line.Hold.JOINT);
        }

        @Override
        Pose pose() {
            return Pose.still(line.anchor(), 0);
        }
    }
}
