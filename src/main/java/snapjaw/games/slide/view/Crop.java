package snapjaw.games.slide.view;

import javafx.geometry.Rectangle2D;
import snapjaw.core.Require;
import snapjaw.games.slide.model.Grid;

/**
 * The part of a photo that goes on the tiles, in terms that suit a board of any shape.
 *
 * @param x the centre, as a share of the photo's width
 * @param y the centre, as a share of its height
 * @param zoom 1 takes as much of the photo as fits
 */
record Crop(int format, double x, double y, double zoom) {
    static final int FORMAT = 1;
    static final double MAX_ZOOM = 4;
    static final Crop WHOLE = new Crop(FORMAT, 0.5, 0.5, 1);

    Crop {
        Require.format(format, FORMAT);
        Require.range("zoom", zoom, 1, MAX_ZOOM);
    }

    /** Always inside the photo, wherever the centre is. */
    Rectangle2D window(double width, double height, Grid grid) {
        double cell = Math.min(width / grid.width(), height / grid.height()) / zoom;
        double across = Math.min(width, cell * grid.width());
        double down = Math.min(height, cell * grid.height());
        return new Rectangle2D(
                Math.clamp(x * width - across / 2, 0, width - across),
                Math.clamp(y * height - down / 2, 0, height - down),
                across,
                down);
    }
}
