package snapjaw.games.slide.view.board;

import java.util.BitSet;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.PixelReader;

/** Finds the slices of a picture that the eye can't tell apart, such as two pieces of clear sky. */
final class Lookalikes {
    /** A slice is compared as a grid of this many zones a side, each the mean of so many samples a side. */
    private static final int ZONES = 5;

    private static final int SAMPLES = 3;
    private static final int CHANNELS = 3;

    /** Slices differ to the eye once some zone differs by this much, out of 255. */
    private static final int NOTICEABLE = 26;

    private Lookalikes() {}

    /** The indexes of the slices that look like some other. */
    static BitSet among(List<Rectangle2D> slices, PixelReader pixels) {
        List<int[]> looks = slices.stream().map(slice -> zones(slice, pixels)).toList();
        BitSet found = new BitSet();
        for (int first = 0; first < looks.size(); first++) {
            for (int second = 0; second < first; second++) {
                if (alike(looks.get(first), looks.get(second))) {
                    found.set(first);
                    found.set(second);
                }
            }
        }
        return found;
    }

    private static int[] zones(Rectangle2D slice, PixelReader pixels) {
        int[] sums = new int[ZONES * ZONES * CHANNELS];
        int across = ZONES * SAMPLES;
        for (int y = 0; y < across; y++) {
            for (int x = 0; x < across; x++) {
                int colour = pixels.getArgb((int) (slice.getMinX() + (x + 0.5) * slice.getWidth() / across), (int)
                        (slice.getMinY() + (y + 0.5) * slice.getHeight() / across));
                int zone = y / SAMPLES * ZONES + x / SAMPLES;
                for (int channel = 0; channel < CHANNELS; channel++) {
                    sums[zone * CHANNELS + channel] += (colour >> (Byte.SIZE * channel)) & 255;
                }
            }
        }
        return sums;
    }

    private static boolean alike(int[] first, int[] second) {
        for (int i = 0; i < first.length; i++) {
            if (Math.abs(first[i] - second[i]) >= NOTICEABLE * SAMPLES * SAMPLES) {
                return false;
            }
        }
        return true;
    }
}
