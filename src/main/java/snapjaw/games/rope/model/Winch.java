package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * A rope that the player winds in and out. Its pose turns with the drum, and the amount goes from 0
 * at {@code shortest} to 1 at {@code longest}.
 */
public record Winch(Vec at, String to, double length, double shortest, double longest) implements Toy, Toy.Tied {
    /** Units/s at most. */
    public static final double SPEED = 220;

    /** Units of rope in one turn of the drum. */
    public static final double ROPE_PER_TURN = 160;

    /** Units of rope between two clicks of the ratchet. */
    private static final double NOTCH = 20;

    public Winch {
        Field.requireInside("at", at);
        Require.present("to", to);
        Field.requireLength("shortest", shortest);
        Require.range("longest", longest, shortest + Field.MIN_LENGTH, Field.MAX_LENGTH);
        Require.range("length", length, shortest, longest);
    }

    static final class Live extends Adjustable {
        private final Winch toy;
        private final Line line;

        Live(Winch toy, Stage stage, int index) {
            super(stage, index, (toy.length - toy.shortest) / range(toy), range(toy), SPEED, NOTCH);
            this.toy = toy;
            line = new Line(this, toy.at, stage.load(toy.to), toy.length, Line.Hold.JOINT);
        }

        private static double range(Winch toy) {
            return toy.longest - toy.shortest;
        }

        @Override
        Line line() {
            return line;
        }

        @Override
        boolean adjust(double next) {
            boolean free = line.tied() && (next >= setting() || !line.jammed());
            if (free) {
                line.setLength(toy.shortest + next * range(toy));
            }
            return free;
        }

        @Override
        RopeEvent notch() {
            return new RopeEvent.Wound(toy.at);
        }

        @Override
        Pose pose() {
            double angle = 360 * setting() * range(toy) / ROPE_PER_TURN;
            return new Pose(toy.at, angle, true, setting(), Pose.NEVER);
        }
    }
}
