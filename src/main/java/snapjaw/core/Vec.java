package snapjaw.core;

/** A point or a direction in the plane, with y pointing down. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public static Vec polar(double radians, double length) {
        return new Vec(StrictMath.cos(radians) * length, StrictMath.sin(radians) * length);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return StrictMath.sqrt(dot(this));
    }

    public double distance(Vec other) {
        return minus(other).length();
    }

    public double angle() {
        return StrictMath.atan2(y, x);
    }

    /** The same direction at length one; zero stays zero. */
    public Vec unit() {
        double length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    public Vec rotated(double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Vec(x * cos - y * sin, x * sin + y * cos);
    }

    /** The point {@code fraction} of the way from here to {@code other}. */
    public Vec towards(Vec other, double fraction) {
        return new Vec(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    /** The point of the segment {@code from}-{@code to} that is closest to this one. */
    public Vec nearestOn(Vec from, Vec to) {
        Vec along = to.minus(from);
        double squared = along.dot(along);
        return squared == 0 ? from : from.towards(to, Math.clamp(minus(from).dot(along) / squared, 0, 1));
    }
}
