package snapjaw.games.jelly.view.land;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Ground;

/** One kind of ground as a shape, with those stretches of its edge that no other piece of it buries. */
final class Terrain {
    /** Turf grows where the ground faces upwards by at least this much, as a cosine. */
    private static final double TURF_FACING = 0.42;

    /** The distance between the points of an edge. */
    private static final double STRIDE = 9;

    final Path2D shape = new Path2D.Double();
    final List<List<Vec>> edges = new ArrayList<>();

    /** The stretches that face the sky, from left to right. */
    final List<List<Vec>> lawns = new ArrayList<>();

    Terrain(List<Ground> pieces) {
        List<Path2D> shapes =
                pieces.stream().map(piece -> path(piece.outline())).toList();
        for (int i = 0; i < pieces.size(); i++) {
            Path2D own = shapes.get(i);
            own.closePath();
            shape.append(own, false);
            List<Path2D> others = shapes.stream()
                    .filter(other -> !other.equals(own) && other.getBounds2D().intersects(own.getBounds2D()))
                    .toList();
            List<Vec> loop = evenly(pieces.get(i).outline());
            edges.addAll(stretches(
                    loop,
                    at -> others.stream()
                            .noneMatch(other -> other.contains(
                                    loop.get(at).x(), loop.get(at).y()))));
        }
        for (List<Vec> edge : edges) {
            lawns.addAll(stretches(
                    edge,
                    at -> at > 0 && edge.get(at).minus(edge.get(at - 1)).unit().x() > TURF_FACING));
        }
    }

    static Path2D path(List<Vec> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.getFirst().x(), points.getFirst().y());
        points.forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    /** Goes once round from the lowest point, which keeps any lawn from being cut in two. */
    private static List<Vec> evenly(List<Vec> outline) {
        int lowest = outline.indexOf(Collections.max(outline, Comparator.comparingDouble(Vec::y)));
        List<Vec> loop = new ArrayList<>();
        double next = 0;
        for (int i = 0; i < outline.size(); i++) {
            Vec from = outline.get((lowest + i) % outline.size());
            Vec to = outline.get((lowest + i + 1) % outline.size());
            double length = from.distance(to);
            for (; next < length; next += STRIDE) {
                loop.add(from.towards(to, next / length));
            }
            next -= length;
        }
        loop.add(loop.getFirst());
        return loop;
    }

    /** The runs of points whose indices pass a test. */
    private static List<List<Vec>> stretches(List<Vec> points, IntPredicate passes) {
        List<List<Vec>> found = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= points.size(); i++) {
            if (i == points.size() || !passes.test(i)) {
                if (i - start > 2) {
                    found.add(points.subList(start, i));
                }
                start = i + 1;
            }
        }
        return found;
    }

    /** Whatever of these lines passes near a rectangle. */
    static Path2D near(List<List<Vec>> lines, Rectangle2D area) {
        Path2D near = new Path2D.Double();
        for (List<Vec> line : lines) {
            stretches(line, at -> area.contains(line.get(at).x(), line.get(at).y()))
                    .forEach(stretch -> near.append(path(stretch), false));
        }
        return near;
    }
}
