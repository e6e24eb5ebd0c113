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
        drawBetween(g, x, y, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Draws upright, and only the part between two vertical lines. This is far quicker than a clip. */
    public void drawBetween(GraphicsContext g, double x, double y, double fromX, double toX) {
        double first = Math.clamp(Math.rint((fromX - x - left) * density), 0, image.getWidth());
        double columns = Math.clamp(Math.rint((toX - x - left) * density), 0, image.getWidth()) - first;
        double rows = image.getHeight();
        if (columns <= 0) {
            return;
        }
        Affine now = g.getTransform();
        double pixelsPerCanvasUnit = Math.rint(density / now.getMxx());
        if (now.getMxy() == 0
                && now.getMxx() == now.getMyy()
                && Math.abs(now.getMxx() * pixelsPerCanvasUnit - density) < SAME_SCALE
                && pixelsPerCanvasUnit > 0) {
            g.setTransform(1 / pixelsPerCanvasUnit, 0, 0, 1 / pixelsPerCanvasUnit, 0, 0);
            double column = Math.rint((x + left) * density + now.getTx() * pixelsPerCanvasUnit);
            double row = Math.rint((y + top) * density + now.getTy() * pixelsPerCanvasUnit);
            g.drawImage(image, first, 0, columns, rows, column + first, row, columns, rows);
            g.setTransform(now);
        } else {
            g.drawImage(
                    image, first, 0, columns, rows, x + left + first / density, y + top, columns / density, height());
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
