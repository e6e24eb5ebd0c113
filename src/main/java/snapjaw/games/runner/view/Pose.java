package snapjaw.games.runner.view;

/**
 * How a runner holds itself. Angles are in degrees clockwise, so a limb swings forward as its angle falls.
 *
 * @param hipX how far the hips are in front of the feet
 * @param hipY how high the hips are
 * @param stretch above 1 the figure is taller and thinner, and below 1 squashed
 */
record Pose(
        double hipX,
        double hipY,
        double lean,
        double stretch,
        double head,
        double nearArm,
        double farArm,
        double nearLeg,
        double farLeg) {
    static final Pose SPIN = new Pose(0, 26, 10, 0.92, 22, -70, -90, -115, -95);
    static final Pose SLIDE = new Pose(26, 15, -77, 0.86, 16, 70, -20, -12, -30);
    static final Pose HIT = new Pose(-8, 28, -26, 0.95, -16, 130, -140, -60, -15);
    static final Pose RIDE = new Pose(0, 14, 4, 1, -6, 140, -70, -55, -75);

    /** The stride goes round once for every two steps. */
    static Pose run(double stride, double lean) {
        double swing = Math.sin(stride);
        double bounce = Math.abs(swing);
        return new Pose(
                -2,
                22 + 7 * bounce,
                lean,
                0.96 + 0.07 * bounce,
                -lean * 0.7 + 3 * Math.cos(2 * stride),
                70 * swing,
                -25 - 70 * swing,
                -8 - 68 * swing,
                -8 + 68 * swing);
    }

    /** Crouched at the starting line. */
    static Pose ready(double beat) {
        double dip = Math.sin(beat);
        return new Pose(-6, 20 + 1.5 * dip, 26, 0.95 + 0.02 * dip, -24, 55, -75, -62, 12);
    }

    /** Sitting on something that floats, and paddling. */
    static Pose afloat(double beat) {
        double paddle = Math.sin(beat);
        return new Pose(0, 12, -8 + 4 * paddle, 1, 6, 70 + 18 * paddle, -80 + 18 * paddle, -70, -85);
    }

    static Pose rest(double breath) {
        double swell = Math.sin(breath);
        return new Pose(0, 24, 0, 1 + 0.025 * swell, 3 * Math.cos(breath), 16 + 5 * swell, -22 - 5 * swell, 8, -12);
    }

    /** Stretched on the way up, and reaching for the ground on the way down. */
    static Pose jump(double slope) {
        double rise = Math.clamp(slope / 1.6, -1, 1);
        return new Pose(
                0,
                26,
                4 - 6 * rise,
                1.02 + 0.1 * Math.max(0, rise),
                -10 * rise,
                75 - 20 * rise,
                -120 - 25 * rise,
                -55 - 25 * rise,
                30 + 20 * rise);
    }

    static Pose fall(double flail) {
        double wave = Math.sin(flail);
        return new Pose(0, 26, -6, 1.07, 12, 135 + 22 * wave, -135 + 22 * wave, -25 + 26 * wave, 15 - 26 * wave);
    }

    /** Bent over, with hands on knees. */
    static Pose panting(double breath) {
        double heave = Math.sin(breath);
        return new Pose(-12, 22, 30 + 4 * heave, 0.96 + 0.03 * heave, -14 - 4 * heave, -34, -42, -42, -22);
    }

    static Pose exhausted(double breath) {
        return new Pose(-22, 15, 80, 0.92 + 0.04 * Math.sin(breath), -52, -30, -150, 20 + 14 * Math.sin(breath), 2);
    }

    static Pose cheer(double beat) {
        double hop = Math.abs(Math.sin(beat));
        return new Pose(
                0, 24 + 34 * hop, -3, 0.92 + 0.16 * hop, -10 * hop, 95 + 45 * hop, -95 - 45 * hop, 26 * hop, -30 * hop);
    }

    Pose squashed(double by) {
        return new Pose(hipX, hipY, lean, stretch - by, head, nearArm, farArm, nearLeg, farLeg);
    }

    Pose towards(Pose other, double share) {
        return new Pose(
                hipX + (other.hipX - hipX) * share,
                hipY + (other.hipY - hipY) * share,
                lean + (other.lean - lean) * share,
                stretch + (other.stretch - stretch) * share,
                head + (other.head - head) * share,
                nearArm + (other.nearArm - nearArm) * share,
                farArm + (other.farArm - farArm) * share,
                nearLeg + (other.nearLeg - nearLeg) * share,
                farLeg + (other.farLeg - farLeg) * share);
    }
}
