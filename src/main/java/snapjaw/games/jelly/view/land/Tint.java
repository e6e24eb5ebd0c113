package snapjaw.games.jelly.view.land;

import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.image.PixelFormat;
import snapjaw.games.jelly.view.blob.Rgb;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Svg;

/**
 * Relights a picture: each pixel moves towards the colour that its brightness picks from a gradient of three.
 *
 * @param strength how far it moves, from 0 to 1
 */
record Tint(String shade, String middle, String light, double strength) {
    static final Tint NONE = new Tint("#000000", "#808080", "#ffffff", 0);

    private static final int LEVELS = 256;

    /** Changes premultiplied pixels in place. */
    void apply(int[] pixels) {
        if (strength == 0) {
            return;
        }
        int[] gradient = gradient();
        int share = (int) (strength * LEVELS);
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            if (alpha > 0) {
                int wanted = gradient[Math.min(LEVELS - 1, brightness(pixels[i]) * (LEVELS - 1) / alpha)];
                pixels[i] = alpha << 24 | Rgb.mix(pixels[i], Rgb.mix(0, wanted, alpha + 1), share);
            }
        }
    }

    /** A relit copy. */
    Sprite apply(Sprite sprite) {
        if (strength == 0) {
            return sprite;
        }
        int width = (int) sprite.image().getWidth();
        int height = (int) sprite.image().getHeight();
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = Rgb.pixelsOf(copy);
        sprite.image()
                .getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        apply(pixels);
        return new Sprite(Svg.toImage(copy), sprite.left(), sprite.top(), sprite.density());
    }

    private int[] gradient() {
        int[] stops = Stream.of(shade, middle, light).mapToInt(Integer::decode).toArray();
        int half = LEVELS / 2;
        return IntStream.range(0, LEVELS)
                .map(level -> Rgb.mix(stops[level / half], stops[level / half + 1], 2 * (level % half)))
                .toArray();
    }

    /** The luma of Rec. 601. */
    private static int brightness(int rgb) {
        return (77 * (rgb >> 16 & 0xff) + 150 * (rgb >> 8 & 0xff) + 29 * (rgb & 0xff)) >> 8;
    }
}
