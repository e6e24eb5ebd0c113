package snapjaw.games.jelly.model.course;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Prop;
import snapjaw.games.jelly.model.hero.Surface;
import snapjaw.games.jelly.model.soft.Units;

/**
 * A solid piece of land: a polygon whose corners are rounded off.
 *
 * @param smooth whether it is crystal, which the sticky form can't hold on to
 */
public record Ground(List<Corner> corners, boolean smooth) implements Surface {
    public static final int MAX_CORNERS = 400;

    private static final int MIN_AREA = 400;

    /** The most that one straight piece of a curve may turn, in radians. */
    private static final double CURVE_STEP = 0.14;

    /** A corner, and how far along each side its curve starts. Files give it as [x, y, round]. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"x", "y", "round"})
    public record Corner(double x, double y, double round) {
        public Corner {
            Require.range("x", x, -Area.REACH, Area.REACH);
            Require.range("y", y, -Area.REACH, Area.REACH);
            Require.range("round", round, 0, 2000);
        }

        public Vec at() {
            return new Vec(x, y);
        }
    }

    public Ground {
        corners = Require.list("corners", corners, MAX_CORNERS);
        Require.that("corners", corners.size() >= 3, "jelly.problem.corners.few");
        Require.that(
                "corners",
                Math.abs(signedArea(corners.stream().map(Corner::at).toList())) >= MIN_AREA,
                "jelly.problem.area",
                MIN_AREA);
    }

    @Override
    public boolean grips() {
        return !smooth;
    }

    double perimeter() {
        return IntStream.range(0, corners.size())
                .mapToDouble(i -> corners.get(i)
                        .at()
                        .distance(corners.get((i + 1) % corners.size()).at()))
                .sum();
    }

    /** The curved edge as short straight pieces, clockwise on screen. */
    public List<Vec> outline() {
        List<Vec> points = new ArrayList<>();
        int count = corners.size();
        for (int i = 0; i < count; i++) {
            Corner corner = corners.get(i);
            Vec at = corner.at();
            Vec start = cut(corner, corners.get((i + count - 1) % count));
            Vec end = cut(corner, corners.get((i + 1) % count));
            double cosine = Math.clamp(at.minus(start).unit().dot(end.minus(at).unit()), -1, 1);
            int pieces = (int) Math.max(1, Math.min(StrictMath.acos(cosine) / CURVE_STEP + 1, start.distance(end) / 7));
            for (int piece = 0; piece <= pieces; piece++) {
                double share = (double) piece / pieces;
                Vec point = start.towards(at, share).towards(at.towards(end, share), share);
                // JBox2D can't take an edge of no length.
                if (points.isEmpty()
                        || (point.distance(points.getLast()) > 1 && point.distance(points.getFirst()) > 1)) {
                    points.add(point);
                }
            }
        }
        return signedArea(points) > 0 ? points : points.reversed();
    }

    /** Where a corner's curve meets a side. Two curves that don't both fit share it in proportion. */
    private static Vec cut(Corner corner, Corner other) {
        double room = Math.max(corner.at().distance(other.at()), corner.round() + other.round());
        return room == 0 ? corner.at() : corner.at().towards(other.at(), corner.round() / room);
    }

    private static double signedArea(List<Vec> points) {
        return IntStream.range(0, points.size())
                .mapToDouble(i -> points.get(i).cross(points.get((i + 1) % points.size())) / 2)
                .reduce(0, Double::sum);
    }

    void build(World world) {
        Vec2[] vertices = outline().stream().map(Units::metres).toArray(Vec2[]::new);
        ChainShape edge = new ChainShape();
        edge.createLoop(vertices, vertices.length);
        FixtureDef fixture = new FixtureDef();
        fixture.shape = edge;
        fixture.friction = 0.5f;
        fixture.filter.categoryBits = Prop.GROUND_CATEGORY;
        BodyDef body = new BodyDef();
        body.userData = this;
        world.createBody(body).createFixture(fixture);
    }
}
