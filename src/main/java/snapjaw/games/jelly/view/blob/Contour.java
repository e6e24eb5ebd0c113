package snapjaw.games.jelly.view.blob;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;

/** A blob's visible edge: a smooth curve round the outside of its ring of circles. */
public final class Contour {
    private static final int POINTS_A_NODE = 4;
    static final int POINTS = Blob.RING * POINTS_A_NODE;

    final double[] x = new double[POINTS];
    final double[] y = new double[POINTS];

    Contour() {}

    /** The edge of a blob at rest, about its centre. */
    public static List<Vec> atRest(Outline outline, double radius) {
        Contour rest = new Contour();
        rest.trace(i -> outline.rest(i).times(radius * (1 - Blob.SKIN)), radius * Blob.SKIN);
        return IntStream.range(0, POINTS)
                .mapToObj(i -> new Vec(rest.x[i], rest.y[i]))
                .toList();
    }

    /** The edge of a blob at rest, scaled to touch the square from -1 to 1. */
    static Contour inSquare(Outline outline) {
        List<Vec> points = atRest(outline, 1);
        double extent = points.stream()
                .mapToDouble(at -> Math.max(Math.abs(at.x()), Math.abs(at.y())))
                .max()
                .orElseThrow();
        Contour rest = new Contour();
        Arrays.setAll(rest.x, i -> points.get(i).x() / extent);
        Arrays.setAll(rest.y, i -> points.get(i).y() / extent);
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
