package snapjaw.games.jelly.view.blob;

/** The light on a blob, which stays at the top left however the blob turns: a shade, a glow and a highlight. */
final class Gloss {
    static final int SIDE = 256;

    /** By row and column over the blob's disc: how far to go towards white, or if negative towards shade, in 256ths. */
    static final short[] LIGHT = paint();

    private Gloss() {}

    private static short[] paint() {
        short[] light = new short[SIDE * SIDE];
        for (int i = 0; i < light.length; i++) {
            double x = (i % SIDE + 0.5) * 2 / SIDE - 1;
            int row = i / SIDE;
            double y = (row + 0.5) * 2 / SIDE - 1;
            double shade = 0.24 * (1 - disc(x + 0.12, y + 0.2, 0.93, 0.03));
            double bounced = 0.2 * (1 - disc(x + 0.04, y + 0.09, 0.92, 0.06));
            double glow = 0.16 * disc(x + 0.2, y + 0.35, 0.45, 0.5);
            double along = (x + 0.43) * 0.8 - (y + 0.56) * 0.6;
            double across = (x + 0.43) * 0.6 + (y + 0.56) * 0.8 - along * along * 0.7;
            double gleam = disc(along * 0.4, across, 0.095, 0.02) + disc(x + 0.7, y + 0.2, 0.05, 0.02);
            light[i] = (short) (256 * Math.min(0.86, glow + bounced - shade + 0.8 * gleam));
        }
        return light;
    }

    /** 1 inside the radius and 0 outside it, with a soft edge. */
    private static double disc(double x, double y, double radius, double softness) {
        return Math.clamp(0.5 + (radius - Math.sqrt(x * x + y * y)) / (2 * softness), 0, 1);
    }
}
