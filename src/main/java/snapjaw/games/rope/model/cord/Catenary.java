package snapjaw.games.rope.model.cord;

import java.util.List;
import java.util.stream.IntStream;
import snapjaw.core.Vec;

/** The curve in which a rope hangs at rest. A cord that starts in it has next to no settling to do. */
final class Catenary {
    private static final int STICKS = 64;
    private static final int BISECTIONS = 40;

    /** Ends that are nearer than this across, in units, count as this far apart, or the rope would have no side to bend to. */
    private static final double LEAST_WIDTH = 6;

    /** A rope with less slack than this, in units, is straight. */
    private static final double TAUT = 0.01;

    /** Half the width over the curve's parameter, for a deeper sag than any rope can have. */
    private static final double DEEPEST = 20;

    private Catenary() {}

    /** Points evenly spaced along the rope. */
    static List<Vec> between(Vec from, Vec to, double length, boolean upwards) {
        double width = Math.max(LEAST_WIDTH, Math.abs(to.x() - from.x()));
        double up = upwards ? 1 : -1;
        double rise = up * (to.y() - from.y());
        if (length < StrictMath.hypot(width, rise) + TAUT) {
            return List.of(from, to);
        }
        double scale = width / (2 * depthFor(Math.sqrt(length * length - rise * rise) / width));
        // Lengths of rope are measured from the curve's lowest point.
        double first =
                scale * StrictMath.sinh(StrictMath.log((length + rise) / (length - rise)) / 2 - width / (2 * scale));
        double side = to.x() < from.x() ? -1 : 1;
        return IntStream.rangeClosed(0, STICKS)
                .mapToObj(i -> pointAt(first + length * i / STICKS, scale).minus(pointAt(first, scale)))
                .map(offset -> from.plus(new Vec(side * offset.x(), up * offset.y())))
                .toList();
    }

    /** Solves sinh(z) / z = ratio. */
    private static double depthFor(double ratio) {
        double low = 0;
        double high = DEEPEST;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (low + high) / 2;
            if (StrictMath.sinh(middle) < ratio * middle) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private static Vec pointAt(double along, double scale) {
        double height = StrictMath.hypot(scale, along);
        return new Vec(Math.copySign(scale * StrictMath.log((Math.abs(along) + height) / scale), along), height);
    }
}
