package snapjaw.games.jelly.model.gadgets;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;
import snapjaw.core.Vec;

/** A rectangle, by its top left corner and its size. Files give it as [x, y, width, height]. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"x", "y", "width", "height"})
public record Area(double x, double y, double width, double height) {
    /** How far from the origin anything in a level may be. */
    public static final double REACH = 30_000;

    private static final double MIN_SIDE = 10;
    private static final double MAX_SIDE = 6000;

    public Area {
        Require.range("x", x, -REACH, REACH);
        Require.range("y", y, -REACH, REACH);
        Require.range("width", width, MIN_SIDE, MAX_SIDE);
        Require.range("height", height, MIN_SIDE, MAX_SIDE);
    }

    /** Refuses a point that is missing or out of reach. */
    public static void requirePoint(String field, @Nullable Vec point) {
        Vec given = Require.present(field, point);
        Require.range(field, given.x(), -REACH, REACH);
        Require.range(field, given.y(), -REACH, REACH);
    }

    public Vec centre() {
        return new Vec(x + width / 2, y + height / 2);
    }

    /** How far a point is from the rectangle; 0 inside it. */
    public double distance(Vec point) {
        return point.distance(new Vec(Math.clamp(point.x(), x, x + width), Math.clamp(point.y(), y, y + height)));
    }
}
