package snapjaw.games.rope.model.cord;

import java.util.Optional;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;

/** One length of cord at one tick, as points 6 to 12 units apart. Immutable. */
public final class Strand {
    /** Which part of its rope a strand is. */
    public enum Piece {
        /** From the anchor to the load. */
        WHOLE,
        /** From the anchor to the cut. */
        UPPER,
        /** From the load to the cut. */
        LOWER
    }

    private final int line;
    private final Piece piece;

    /** Pairs of x and y. Floats, because a film keeps minutes of these. */
    private final float[] coordinates;

    Strand(int line, Piece piece, double[] xs, double[] ys) {
        this.line = line;
        this.piece = piece;
        coordinates = new float[2 * xs.length];
        for (int i = 0; i < xs.length; i++) {
            coordinates[2 * i] = (float) xs[i];
            coordinates[2 * i + 1] = (float) ys[i];
        }
    }

    /** Its index in {@link Scene#lines}. */
    public int line() {
        return line;
    }

    public Piece piece() {
        return piece;
    }

    /** The number of points, at least two. It changes when a rope is wound or stretched. */
    public int size() {
        return coordinates.length / 2;
    }

    public Vec point(int index) {
        return new Vec(coordinates[2 * index], coordinates[2 * index + 1]);
    }

    /** The point at a fraction of the way along. */
    public Vec along(double fraction) {
        double place = Math.clamp(fraction, 0, 1) * (size() - 1);
        int stick = Math.min((int) place, size() - 2);
        return point(stick).towards(point(stick + 1), place - stick);
    }

    /** Where a stroke first crosses it. */
    Optional<Action.Cut> crossing(Vec from, Vec to) {
        Vec stroke = to.minus(from);
        for (int i = 0; i + 1 < size(); i++) {
            Vec stick = point(i + 1).minus(point(i));
            Vec offset = point(i).minus(from);
            double turn = stroke.cross(stick);
            double onStroke = offset.cross(stick) / turn;
            double onStick = offset.cross(stroke) / turn;
            // The slack keeps a stroke through a joint from slipping between two sticks.
            if (onStroke >= 0 && onStroke <= 1 && onStick >= -1e-6 && onStick <= 1 + 1e-6) {
                return Optional.of(cutAt(i + onStick));
            }
        }
        return Optional.empty();
    }

    Action.Cut cutAt(double point) {
        return new Action.Cut(line, (int) Math.round(Action.FULL * point / (size() - 1)));
    }
}
