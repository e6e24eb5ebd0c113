package snapjaw.games.rope.model.cord;

import java.util.List;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;

/** A Verlet rope of points and sticks, pinned at both ends. */
final class Chain {
    /** Stick lengths in units: the usual one, and the limits at which the rope is divided anew. */
    private static final double STICK = 9;

    private static final double SHORTEST_STICK = 6;
    private static final double LONGEST_STICK = 12;
    private static final int ITERATIONS = 14;

    /** The share of its speed that a point keeps each tick. */
    private static final double GLIDE = 0.96;

    private double[] xs;
    private double[] ys;
    private double[] oldXs;
    private double[] oldYs;

    /** A rope at rest, with its points spread evenly along a course. */
    Chain(List<Vec> course, double length) {
        xs = spread(course.stream().mapToDouble(Vec::x).toArray(), length);
        ys = spread(course.stream().mapToDouble(Vec::y).toArray(), length);
        oldXs = xs.clone();
        oldYs = ys.clone();
    }

    /** The part of a strand between two fractions of its length. */
    static Chain along(Strand strand, double from, double to, double length) {
        int last = strand.size() - 1;
        return new Chain(
                IntStream.rangeClosed(0, last)
                        .mapToObj(i -> strand.along(from + (to - from) * i / last))
                        .toList(),
                length);
    }

    private static double[] spread(double[] values, double length) {
        int sticks = Math.max(1, (int) Math.round(length / STICK));
        double[] spread = new double[sticks + 1];
        for (int i = 0; i <= sticks; i++) {
            double place = (double) i * (values.length - 1) / sticks;
            int before = Math.min((int) place, values.length - 2);
            spread[i] = values[before] + (values[before + 1] - values[before]) * (place - before);
        }
        return spread;
    }

    Vec end() {
        return new Vec(xs[xs.length - 1], ys[ys.length - 1]);
    }

    Strand strand(int line, Strand.Piece piece) {
        return new Strand(line, piece, xs, ys);
    }

    void step(Vec start, Vec end, double restLength, boolean upwards) {
        double length = Math.max(restLength, start.distance(end));
        fit(length);
        double fall = (upwards ? -Field.GRAVITY : Field.GRAVITY) * Field.TICK * Field.TICK;
        int last = xs.length - 1;
        for (int i = 1; i < last; i++) {
            double x = xs[i];
            double y = ys[i];
            xs[i] += (x - oldXs[i]) * GLIDE;
            ys[i] += (y - oldYs[i]) * GLIDE + fall;
            oldXs[i] = x;
            oldYs[i] = y;
        }
        pin(0, start);
        pin(last, end);
        double stick = length / last;
        for (int pass = 0; pass < ITERATIONS; pass++) {
            for (int i = 0; i < last; i++) {
                relax(i, stick);
            }
            // Sticks alone stretch under the rope's weight; these limits keep a taut rope straight.
            for (int i = 1; i < last; i++) {
                leash(i, start, i * stick);
                leash(i, end, (last - i) * stick);
            }
        }
    }

    private void fit(double length) {
        double stick = length / (xs.length - 1);
        if (stick < SHORTEST_STICK || stick > LONGEST_STICK) {
            xs = spread(xs, length);
            ys = spread(ys, length);
            oldXs = spread(oldXs, length);
            oldYs = spread(oldYs, length);
        }
    }

    private void pin(int i, Vec place) {
        xs[i] = place.x();
        ys[i] = place.y();
        oldXs[i] = xs[i];
        oldYs[i] = ys[i];
    }

    private void relax(int i, double stick) {
        double dx = xs[i + 1] - xs[i];
        double dy = ys[i + 1] - ys[i];
        double distance = Math.sqrt(dx * dx + dy * dy);
        double first = i == 0 ? 0 : 1;
        double second = i + 2 == xs.length ? 0 : 1;
        if (distance > 0 && first + second > 0) {
            double share = (distance - stick) / distance / (first + second);
            xs[i] += dx * share * first;
            ys[i] += dy * share * first;
            xs[i + 1] -= dx * share * second;
            ys[i + 1] -= dy * share * second;
        }
    }

    private void leash(int i, Vec pin, double reach) {
        double dx = xs[i] - pin.x();
        double dy = ys[i] - pin.y();
        double squared = dx * dx + dy * dy;
        if (squared > reach * reach) {
            double scale = reach / Math.sqrt(squared);
            xs[i] = pin.x() + dx * scale;
            ys[i] = pin.y() + dy * scale;
        }
    }
}
