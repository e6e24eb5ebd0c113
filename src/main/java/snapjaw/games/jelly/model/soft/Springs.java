package snapjaw.games.jelly.model.soft;

import snapjaw.core.Vec;

/**
 * The damped springs and limits that hold one blob together.
 *
 * <p>Each circle is tied to its place on the blob's own outline, turned and flattened to fit where
 * the circles are now (shape matching). The ties are stiff, so the skin stays smooth and cannot
 * stay inside out; the flattening is soft, and is the wobble. They act as impulses before each
 * step, since JBox2D joints would cost more than all the collisions together.
 *
 * <p>A rest point {@code q} goes to {@code turn * q + flat * conjugate(q)}, in complex numbers.
 */
final class Springs {
    /** Of the ties, in radians a second. Much above 110, they blow up at 120 steps a second. */
    private static final double TIE_RATE = 100;

    /** The share of a ripple's speed lost in a second. */
    private static final double RIPPLE_DECAY = 45;

    /** How far neighbours may part, as a multiple of their distance on the outline. */
    private static final double MAX_PARTING = 1.2;

    private final double[] restX = new double[Blob.BODIES];
    private final double[] restY = new double[Blob.BODIES];
    private final double[] goalX = new double[Blob.BODIES];
    private final double[] goalY = new double[Blob.BODIES];
    private final Nodes nodes;

    /** The sum of the rest points' squared lengths. */
    private final double inertia;

    /** How unevenly the rest points lie between the axes: not 0 for the square alone. */
    private final double skew;

    private Complex heading = Complex.ONE;
    private Complex pose = Complex.ZERO;
    private double size = 1;
    private double spin;

    private record Fit(Complex turn, Complex flat) {}

    Springs(Nodes nodes, Outline outline, double ringRadius) {
        this.nodes = nodes;
        double sumX = 0;
        double sumY = 0;
        for (int i = 0; i < Blob.RING; i++) {
            restX[i] = outline.rest(i).x() * ringRadius;
            restY[i] = outline.rest(i).y() * ringRadius;
            sumX += restX[i] * restX[i];
            sumY += restY[i] * restY[i];
        }
        inertia = sumX + sumY;
        skew = (sumX - sumY) / inertia;
    }

    /** Makes the blob want to be {@code size} times as large, and flattened across {@code up}. */
    void pose(double size, double flatness, Vec up) {
        this.size = size;
        Complex along = new Complex(-up.y(), up.x());
        pose = along.times(along).times(flatness);
    }

    /** How oval the blob is: 0 at rest, whatever its outline. */
    double flatness() {
        return fit(nodes.x, nodes.y, nodes.middleX, nodes.middleY).flat.length() / size;
    }

    double angle() {
        return StrictMath.atan2(heading.im(), heading.re());
    }

    /** In radians a second, clockwise on screen. */
    double spin() {
        return spin;
    }

    /** Changes the nodes' velocities by what the springs do in {@code dt} seconds. */
    void pull(Material material, double dt) {
        Fit shape = fit(nodes.x, nodes.y, nodes.middleX, nodes.middleY);
        Fit motion = fit(nodes.vx, nodes.vy, nodes.driftX, nodes.driftY);
        double extent = Math.max(shape.turn.length(), 1e-6);
        heading = extent > 1e-6 ? shape.turn.times(1 / extent) : heading;
        spin = motion.turn.times(heading.conjugate()).im() / Math.max(extent, 0.5);
        placeGoals(material, shape.flat.times(1 / size), extent / size);

        // Damping spares the spin, and all but a little of the wobble.
        Complex turning = new Complex(0, spin);
        Complex wobble = motion.flat.minus(shape.flat.times(turning));
        Complex keptTurn = shape.turn.times(turning);
        Complex keptFlat = motion.flat.minus(wobble.times(material.wobbleDecay() / RIPPLE_DECAY));
        double tie = TIE_RATE * TIE_RATE * dt;
        double decay = RIPPLE_DECAY * dt;
        double before = nodes.angularMomentum();
        for (int i = 0; i < Blob.BODIES; i++) {
            double keptX = nodes.driftX + mapX(keptTurn, keptFlat, i);
            double keptY = nodes.driftY + mapY(keptTurn, keptFlat, i);
            nodes.vx[i] += (goalX[i] - nodes.x[i]) * tie + (keptX - nodes.vx[i]) * decay;
            nodes.vy[i] += (goalY[i] - nodes.y[i]) * tie + (keptY - nodes.vy[i]) * decay;
        }
        limitParting(dt);
        // Springs inside a body must not spin it up, but rounding and the limits would.
        nodes.addSpin((before - nodes.angularMomentum()) / nodes.inertia());
    }

    private void placeGoals(Material material, Complex flat, double extent) {
        double softness = material.wobbleRate() / TIE_RATE;
        // A blob pressed smaller than its outline resists flattening, which would make it wider yet.
        double crushed = Math.max(0, 1 - extent / widthOf(flat));
        Complex wanted = pose.times(heading.conjugate());
        Complex give = flat.minus(wanted).times(1 / (1 + softness * softness + crushed));
        double excess = give.length() / material.flatnessLimit();
        Complex goalFlat = wanted.plus(excess > 1 ? give.times(1 / excess) : give);
        Complex turn = heading.times(widthOf(goalFlat) * size);
        Complex sized = goalFlat.times(size);
        for (int i = 0; i < Blob.BODIES; i++) {
            goalX[i] = nodes.middleX + mapX(turn, sized, i);
            goalY[i] = nodes.middleY + mapY(turn, sized, i);
        }
    }

    /** The length of {@code turn} at which a blob this flat keeps its area. */
    private static double widthOf(Complex flat) {
        return Math.sqrt(1 + flat.re() * flat.re() + flat.im() * flat.im());
    }

    private void limitParting(double dt) {
        for (int i = 0, j = Blob.RING - 1; i < Blob.RING; j = i++) {
            double dx = nodes.x[i] - nodes.x[j];
            double dy = nodes.y[i] - nodes.y[j];
            double restDx = goalX[i] - goalX[j];
            double restDy = goalY[i] - goalY[j];
            double allowed = (restDx * restDx + restDy * restDy) * MAX_PARTING * MAX_PARTING;
            double apart = dx * dx + dy * dy;
            if (apart > allowed) {
                double closing = (1 - Math.sqrt(allowed / apart)) * 0.2 / dt;
                nodes.vx[i] -= dx * closing;
                nodes.vy[i] -= dy * closing;
                nodes.vx[j] += dx * closing;
                nodes.vy[j] += dy * closing;
            }
        }
    }

    /** The least-squares map from the rest points to these points, taken about their mean. */
    private Fit fit(double[] xs, double[] ys, double meanX, double meanY) {
        double xx = 0;
        double xy = 0;
        double yx = 0;
        double yy = 0;
        for (int i = 0; i < Blob.RING; i++) {
            xx += (xs[i] - meanX) * restX[i];
            xy += (xs[i] - meanX) * restY[i];
            yx += (ys[i] - meanY) * restX[i];
            yy += (ys[i] - meanY) * restY[i];
        }
        double scale = 1 / (inertia * (1 - skew * skew));
        Complex turn = new Complex(xx + yy, yx - xy).times(scale);
        Complex flat = new Complex(xx - yy, yx + xy).times(scale);
        return new Fit(turn.minus(flat.times(skew)), flat.minus(turn.times(skew)));
    }

    private double mapX(Complex turn, Complex flat, int i) {
        return (turn.re() + flat.re()) * restX[i] + (flat.im() - turn.im()) * restY[i];
    }

    private double mapY(Complex turn, Complex flat, int i) {
        return (turn.im() + flat.im()) * restX[i] + (turn.re() - flat.re()) * restY[i];
    }
}
