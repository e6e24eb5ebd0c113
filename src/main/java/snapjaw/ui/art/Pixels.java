package snapjaw.ui.art;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

/** Hands a JavaFX image to ImageIO, without the weight of the Swing module. */
public final class Pixels {
    private Pixels() {}

    public static BufferedImage opaque(Image image) {
        int width = (int) image.getWidth();
        BufferedImage pixels = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] data = ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData();
        image.getPixelReader()
                .getPixels(0, 0, width, pixels.getHeight(), PixelFormat.getIntArgbInstance(), data, 0, width);
        return pixels;
    }
}
