package snapjaw.ui.art;

import javafx.geometry.Rectangle2D;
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

    /** Some neighbouring columns or rows of pixels. */
    private record Span(double first, double count) {}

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
        drawPixels(g, x, y, span(fromX - x - left, toX - x - left, image.getWidth()), new Span(0, image.getHeight()));
    }

    /** Draws upright, and only the part inside a box. Boxes join without a seam if it {@link #matchesPixels}. */
    public void drawWithin(GraphicsContext g, double x, double y, Rectangle2D box) {
        drawPixels(
                g,
                x,
                y,
                span(box.getMinX() - x - left, box.getMaxX() - x - left, image.getWidth()),
                span(box.getMinY() - y - top, box.getMaxY() - y - top, image.getHeight()));
    }

    /** Whether its pixels fall one to one on the canvas's. After a resize they don't, until it is rasterised again. */
    public boolean matchesPixels(Affine transform) {
        double pixelsPerCanvasUnit = Math.rint(density / transform.getMxx());
        return transform.getMxy() == 0
                && transform.getMxx() == transform.getMyy()
                && Math.abs(transform.getMxx() * pixelsPerCanvasUnit - density) < SAME_SCALE
                && pixelsPerCanvasUnit > 0;
    }

    /** The pixels between two distances from the picture's edge. */
    private Span span(double from, double to, double pixels) {
        double first = Math.clamp(Math.rint(from * density), 0, pixels);
        return new Span(first, Math.clamp(Math.rint(to * density), 0, pixels) - first);
    }

    private void drawPixels(GraphicsContext g, double x, double y, Span columns, Span rows) {
        if (columns.count() <= 0 || rows.count() <= 0) {
            return;
        }
        Affine now = g.getTransform();
        if (matchesPixels(now)) {
            double pixelsPerCanvasUnit = Math.rint(density / now.getMxx());
            g.setTransform(1 / pixelsPerCanvasUnit, 0, 0, 1 / pixelsPerCanvasUnit, 0, 0);
            double column = Math.rint((x + left) * density + now.getTx() * pixelsPerCanvasUnit);
            double row = Math.rint((y + top) * density + now.getTy() * pixelsPerCanvasUnit);
            g.drawImage(
                    image,
                    columns.first(),
                    rows.first(),
                    columns.count(),
                    rows.count(),
                    column + columns.first(),
                    row + rows.first(),
                    columns.count(),
                    rows.count());
            g.setTransform(now);
        } else {
            g.drawImage(
                    image,
                    columns.first(),
                    rows.first(),
                    columns.count(),
                    rows.count(),
                    x + left + columns.first() / density,
                    y + top + rows.first() / density,
                    columns.count() / density,
                    rows.count() / density);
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
