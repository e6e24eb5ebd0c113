package snapjaw.ui.art;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.transform.Affine;

/**
 * A picture rasterised for the current window. It is drawn by its pivot, the origin of its SVG.
 *
 * @param left the left edge's distance from the pivot, in stage units
 * @param top the top edge's distance from the pivot, in stage units
 * @param density pixels to one stage unit
 */
public record Sprite(Image image, double left, double top, double density) {
    private static final double SAME_SCALE = 1e-6;

    public double width() {
        return image.getWidth() / density;
    }

    public double height() {
        return image.getHeight() / density;
    }

    /** Draws upright. Where it can, it copies whole pixels, which is several times quicker without a GPU. */
    public void draw(GraphicsContext g, double x, double y) {
        Affine now = g.getTransform();
        double pixelsPerCanvasUnit = Math.rint(density / now.getMxx());
        if (now.getMxy() == 0
                && now.getMxx() == now.getMyy()
                && Math.abs(now.getMxx() * pixelsPerCanvasUnit - density) < SAME_SCALE
                && pixelsPerCanvasUnit > 0) {
            g.setTransform(1 / pixelsPerCanvasUnit, 0, 0, 1 / pixelsPerCanvasUnit, 0, 0);
            g.drawImage(
                    image,
                    Math.rint((x + left) * density + now.getTx() * pixelsPerCanvasUnit),
                    Math.rint((y + top) * density + now.getTy() * pixelsPerCanvasUnit));
            g.setTransform(now);
        } else {
            g.drawImage(image, x + left, y + top, width(), height());
        }
    }

    /** Draws between pixels, turned clockwise about the pivot. */
    public void draw(GraphicsContext g, double x, double y, double radians) {
        draw(g, x, y, radians, 1, 1);
    }

    /** Draws squashed, stretched or mirrored, and then turned. For a lasting change of size, ask for a sized sprite. */
    public void draw(GraphicsContext g, double x, double y, double radians, double scaleX, double scaleY) {
        Affine before = g.getTransform();
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        g.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
        g.drawImage(image, left, top, width(), height());
        g.setTransform(before);
    }

    long pixelCount() {
        return (long) (image.getWidth() * image.getHeight());
    }
}
