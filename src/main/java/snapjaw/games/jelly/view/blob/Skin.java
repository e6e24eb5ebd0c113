package snapjaw.games.jelly.view.blob;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import snapjaw.ui.art.Svg;

/** The opaque, square picture that a blob wears, kept at several sizes so that a small blob doesn't sparkle. */
public final class Skin {
    /** The side of the largest copy, in pixels. Every side is a power of two. */
    public static final int SIDE = 256;

    private static final int SMALLEST_SIDE = 64;

    /** Shows through the clear parts of a player's picture. */
    private static final Color BACKING = new Color(0xfff6dd);

    private final List<BufferedImage> copies = new ArrayList<>();

    /** The middle square of each picture, laid one over another. */
    public Skin(BufferedImage... layers) {
        copies.add(square(SIDE, layers));
        while (copies.getLast().getWidth() > SMALLEST_SIDE) {
            copies.add(square(copies.getLast().getWidth() / 2, copies.getLast()));
        }
    }

    /** Rasterises a picture from {@code resources/art/jelly}, to be a layer. */
    public static BufferedImage art(String name) {
        return Svg.fitted("jelly/" + name, SIDE, SIDE, true);
    }

    private static BufferedImage square(int side, BufferedImage... layers) {
        BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = square.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.setColor(BACKING);
        g.fillRect(0, 0, side, side);
        for (BufferedImage layer : layers) {
            int crop = Math.min(layer.getWidth(), layer.getHeight());
            int left = (layer.getWidth() - crop) / 2;
            int top = (layer.getHeight() - crop) / 2;
            g.drawImage(layer, 0, 0, side, side, left, top, left + crop, top + crop, null);
        }
        g.dispose();
        return square;
    }

    /** The largest copy, for keeping. */
    public BufferedImage picture() {
        return copies.getFirst();
    }

    /** The smallest copy that is still sharp on a blob this many pixels wide. */
    BufferedImage fitting(double pixels) {
        int index = 0;
        while (index + 1 < copies.size() && copies.get(index + 1).getWidth() >= pixels) {
            index++;
        }
        return copies.get(index);
    }
}
