package snapjaw.games.jelly.view.blob;

import java.util.function.IntFunction;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;

/** A blob's visible edge: a smooth curve round the outside of its ring of circles. */
final class Contour {
    private static final int POINTS_A_NODE = 4;
    static final int POINTS = Blob.RING * POINTS_A_NODE;

    final double[] x = new double[POINTS];
    final double[] y = new double[POINTS];

    /** The edge of a blob at rest, scaled to touch the square from -1 to 1. */
    static Contour atRest(Outline outline) {
        Contour rest = new Contour();
        rest.trace(i -> outline.rest(i).times(1 - Blob.SKIN), Blob.SKIN);
        double extent = 0;
        for (int i = 0; i < POINTS; i++) {
            extent = Math.max(extent, Math.max(Math.abs(rest.x[i]), Math.abs(rest.y[i])));
        }
        for (int i = 0; i < POINTS; i++) {
            rest.x[i] /= extent;
            rest.y[i] /= extent;
        }
        return rest;
    }

    /** Runs a spline through points that lie {@code skin} outside the ring's nodes. */
    void trace(IntFunction<Vec> ring, double skin) {
        Vec[] outer = new Vec[Blob.RING];
        Vec[] heading = new Vec[Blob.RING];
        for (int i = 0; i < Blob.RING; i++) {
            Vec node = ring.apply(i);
            Vec ahead = ring.apply((i + 1) % Blob.RING).minus(node).unit();
            Vec behind = node.minus(ring.apply((i + Blob.RING - 1) % Blob.RING)).unit();
            Vec along = ahead.plus(behind).unit();
            heading[i] = along;
            outer[i] = node.plus(new Vec(along.y(), -along.x()).times(skin));
        }
        for (int point = 0; point < POINTS; point++) {
            int i = point / POINTS_A_NODE;
            double t = (double) (point % POINTS_A_NODE) / POINTS_A_NODE;
            int next = (i + 1) % Blob.RING;
            double length = outer[i].distance(outer[next]);
            x[point] = hermite(outer[i].x(), heading[i].x() * length, outer[next].x(), heading[next].x() * length, t);
            y[point] = hermite(outer[i].y(), heading[i].y() * length, outer[next].y(), heading[next].y() * length, t);
        }
    }

    private static double hermite(double from, double leaving, double to, double arriving, double t) {
        return from
                + t
                        * (leaving
                                + t
                                        * (3 * (to - from)
                                                - 2 * leaving
                                                - arriving
                                                + t * (2 * (from - to) + leaving + arriving)));
    }
}
