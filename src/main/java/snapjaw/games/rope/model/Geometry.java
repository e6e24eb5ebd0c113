package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/** Plane geometry that toys share. Angles are degrees, clockwise from the right. */
public final class Geometry {
    private Geometry() {}

    /** The unit vector at an angle. */
    public static Vec heading(double degrees) {
        return Vec.polar(Math.toRadians(degrees), 1);
    }

    /** The point nearest to {@code point} on a bar that lies along the unit vector {@code axis}. */
    public static Vec nearestOnBar(Vec centre, Vec axis, double length, Vec point) {
        double along = Math.clamp(point.minus(centre).dot(axis), -length / 2, length / 2);
        return centre.plus(axis.times(along));
    }

    /** Moves a value towards a target by at most {@code step}. */
    static double approach(double value, double target, double step) {
        return value + Math.clamp(target - value, -step, step);
    }
}
