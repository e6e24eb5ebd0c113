package snapjaw.games.jelly.model.playground;

import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.World;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Units;

/** The playground's four walls, in stage units. */
public final class Box {
    public static final double LEFT = 24;
    public static final double RIGHT = 1256;
    public static final double TOP = 16;
    public static final double BOTTOM = 630;

    private static final double WALL = 200;

    private Box() {}

    public static boolean contains(Vec point) {
        return point.x() >= LEFT && point.x() <= RIGHT && point.y() >= TOP && point.y() <= BOTTOM;
    }

    /** The nearest point that is at least {@code margin} from every wall. */
    public static Vec clamp(Vec point, double margin) {
        return new Vec(
                Math.clamp(point.x(), LEFT + margin, RIGHT - margin),
                Math.clamp(point.y(), TOP + margin, BOTTOM - margin));
    }

    static void requireInside(String field, Vec point) {
        Require.that(field, contains(Require.present(field, point)), "jelly.problem.outside");
    }

    public static void build(World world) {
        Body walls = world.createBody(new BodyDef());
        Vec middle = new Vec((LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2);
        double halfWidth = (RIGHT - LEFT + WALL) / 2;
        double halfHeight = (BOTTOM - TOP + WALL) / 2;
        for (int side = -1; side <= 1; side += 2) {
            addWall(walls, middle.plus(new Vec(side * halfWidth, 0)), WALL / 2, halfHeight);
            addWall(walls, middle.plus(new Vec(0, side * halfHeight)), halfWidth, WALL / 2);
        }
    }

    private static void addWall(Body walls, Vec centre, double halfWidth, double halfHeight) {
        PolygonShape wall = new PolygonShape();
        wall.setAsBox(Units.metres(halfWidth), Units.metres(halfHeight), Units.metres(centre), 0);
        walls.createFixture(wall, 0);
    }

    /** Brings back any circle whose centre a hard throw has sunk into a wall. */
    static void keepIn(Blob blob) {
        double margin = 0.5;
        blob.pressBehind(new Vec(LEFT + margin, 0), new Vec(-1, 0));
        blob.pressBehind(new Vec(RIGHT - margin, 0), new Vec(1, 0));
        blob.pressBehind(new Vec(0, TOP + margin), new Vec(0, -1));
        blob.pressBehind(new Vec(0, BOTTOM - margin), new Vec(0, 1));
    }
}
