package snapjaw.games.jelly.view.blob;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Pixels as packed integers. */
public final class Rgb {
    private Rgb() {}

    /** The picture's own pixels, not a copy. */
    public static int[] pixelsOf(BufferedImage picture) {
        return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    }

    /** Blends red and blue in one multiplication. The share is in 256ths, and the result has no alpha. */
    public static int mix(int from, int to, int share) {
        int kept = 256 - share;
        return (((from & 0xff00ff) * kept + (to & 0xff00ff) * share) >>> 8 & 0xff00ff)
                | (((from & 0xff00) * kept + (to & 0xff00) * share) >>> 8 & 0xff00);
    }
}
