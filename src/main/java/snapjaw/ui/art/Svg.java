package snapjaw.ui.art;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Objects;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import snapjaw.files.Resources;

/** Rasterises one SVG file. */
public final class Svg {
    private Svg() {}

    /** Puts the picture's origin on a pixel corner, so that parts which share a pivot line up. */
    static Sprite rasterise(String name, double size, double density) {
        SVGDocument document = load(name);
        ViewBox box = document.viewBox();
        double scale = size * density;
        int left = (int) Math.floor(box.x * scale);
        int top = (int) Math.floor(box.y * scale);
        int width = Math.max(1, (int) Math.ceil(box.getMaxX() * scale) - left);
        int height = Math.max(1, (int) Math.ceil(box.getMaxY() * scale) - top);
        BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        paint(document, pixels, box.x * scale - left, box.y * scale - top, scale);
        return new Sprite(toImage(pixels), left / density, top / density, density);
    }

    /** The picture at the largest size that fits a box of pixels or, to cover it, the smallest that fills it. */
    public static BufferedImage fitted(String name, int width, int height, boolean cover) {
        SVGDocument document = load(name);
        ViewBox box = document.viewBox();
        double across = width / box.getWidth();
        double down = height / box.getHeight();
        double scale = cover ? Math.max(across, down) : Math.min(across, down);
        BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        paint(document, pixels, (width - box.width * scale) / 2, (height - box.height * scale) / 2, scale);
        return pixels;
    }

    /** Shares the pixels, which must be premultiplied ARGB. */
    public static Image toImage(BufferedImage pixels) {
        IntBuffer buffer = IntBuffer.wrap(((DataBufferInt) pixels.getRaster().getDataBuffer()).getData());
        return new WritableImage(
                new PixelBuffer<>(pixels.getWidth(), pixels.getHeight(), buffer, PixelFormat.getIntArgbPreInstance()));
    }

    private static SVGDocument load(String name) {
        return Objects.requireNonNull(
                new SVGLoader().load(Resources.url("art/" + name + ".svg")), () -> "Unreadable art " + name);
    }

    private static void paint(SVGDocument document, BufferedImage pixels, double x, double y, double scale) {
        Graphics2D graphics = pixels.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        document.render(null, graphics, new ViewBox(document.viewBox().width, document.viewBox().height));
        graphics.dispose();
    }
}
