package snapjaw.games.rope.model;

import snapjaw.core.Require;
import snapjaw.core.Vec;

/**
 * A rope whose anchor the player drags along a track from {@code at} to {@code end}. Its pose is
 * the anchor's, and the amount is how far along it is.
 *
 * @param start where the anchor begins, from 0 to 1
 */
public record Slider(Vec at, Vec end, double start, String to, double length) implements Toy, Toy.Tied {
    /** Units/s at most. */
    public static final double SPEED = 420;

    /** Force per unit/s of swinging. Without it, one brisk drag whirls a fruit over the track. */
    private static final double STEADYING = 1.8;

    /** Units between two sounds of sliding. */
    private static final double NOTCH = 48;

    public Slider {
        Field.requireInside("at", at);
        Require.present("to", to);
        Field.requireInside("end", end);
        Require.that("end", at.distance(end) >= Field.MIN_LENGTH, "rope.problem.shortTrack");
        Require.range("start", start, 0, 1);
        Field.requireLength("length", length);
    }

    /** The setting of a {@link Action.Move} that brings the anchor nearest to a point. */
    public int settingNear(Vec point) {
        Vec track = end.minus(at);
        double along = point.minus(at).dot(track) / track.dot(track);
        return (int) Math.round(Math.clamp(along, 0, 1) * Action.FULL);
    }

    static final class Live extends Adjustable {
        private final Slider toy;
        private final Line line;

        Live(Slider toy, Stage stage, int index) {
            super(stage, index, toy.start, toy.at.distance(toy.end), SPEED, NOTCH);
            this.toy = toy;
            Vec anchor = toy.at.towards(toy.end, toy.start);
            line = new Line(this, anchor, stage.load(toy.to), toy.length, Line.Hold.JOINT);
        }

        @Override
        Line line() {
            return line;
        }

        @Override
        boolean adjust(double next) {
            boolean free = line.carryTo(toy.at.towards(toy.end, next));
            if (line.tied() && !(line.load instanceof Fruit.Live fruit && fruit.inBubble())) {
                line.load.pull(line.anchorVelocity().minus(line.load.velocity()).times(STEADYING));
            }
            return free;
        }

        @Override
        RopeEvent notch() {
            return new RopeEvent.Slid(line.anchor());
        }

        @Override
        Pose pose() {
            return new Pose(line.anchor(), 0, true, setting(), Pose.NEVER);
        }
    }
}
