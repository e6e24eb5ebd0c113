package snapjaw.games.jelly.model.soft;

import snapjaw.core.Vec;

/** The shape that a blob springs back to. */
public enum Outline {
    ROUND,
    SQUARE,
    STAR;

    /** How far a star's notches are from its centre, as a share of its points' distance. */
    private static final double STAR_NOTCH = 0.64;

    /** Half a square's side, chosen so that it covers about as much as the round blob. */
    private static final double HALF_SIDE = 0.86;

    /** Where a circle of the ring rests, clockwise on screen, for a ring of radius 1. */
    public Vec rest(int index) {
        double angle = 2 * Math.PI * index / Blob.RING;
        Vec spoke = new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
        return switch (this) {
            case ROUND -> spoke;
            case STAR -> spoke.times(index % 2 == 0 ? 1.15 : 1.15 * STAR_NOTCH);
            case SQUARE -> onSquare(index);
        };
    }

    /** Fourteen circles go round a square as four steps along the top and three down the side. */
    private static Vec onSquare(int index) {
        int step = index % (Blob.RING / 2);
        Vec point = step < 4 ? new Vec(step / 2.0 - 1, -1) : new Vec(1, (step - 4) / 1.5 - 1);
        return point.times(index == step ? HALF_SIDE : -HALF_SIDE);
    }
}
