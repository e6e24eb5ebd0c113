package snapjaw.games.runner.view;

import java.util.Arrays;
import javafx.scene.image.PixelFormat;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;

/**
 * Where a layer of scenery has any paint, and where it is opaque, in square cells. A column of cells is one
 * {@code long}, whose lowest bit is the cell at the top of the art.
 */
final class Coverage {
    /** In stage units. It divides the layers' period, and 64 cells reach over the height of the art. */
    static final int CELL = 16;

    private static final int COLUMNS = (int) Viewport.WIDTH / CELL;

    /** Each cell is judged this many units beyond its edges, so that its verdict holds at any size of window. */
    private static final double SLACK = 3;

    private final long[] painted = new long[COLUMNS];
    private final long[] opaque = new long[COLUMNS];

    /** Reads every pixel, so call this off the UI thread. */
    Coverage(Sprite layer) {
        int width = (int) layer.image().getWidth();
        int height = (int) layer.image().getHeight();
        long[] paintedRows = new long[width];
        long[] seeThroughRows = new long[width];
        int[] line = new int[width];
        for (int y = 0; y < height; y++) {
            layer.image()
                    .getPixelReader()
                    .getPixels(0, y, width, 1, PixelFormat.getIntArgbPreInstance(), line, 0, width);
            long rows = rowsNear(layer.top() + y / layer.density());
            for (int x = 0; x < width; x++) {
                int alpha = line[x] >>> 24;
                paintedRows[x] |= alpha > 0 ? rows : 0;
                seeThroughRows[x] |= alpha < 0xff ? rows : 0;
            }
        }
        long inside = rowsBetween(layer.top() + CELL, layer.top() + layer.height() - CELL - SLACK);
        Arrays.fill(opaque, inside);
        // The layer overlaps its next copy, so its last, frayed pixels don't count.
        for (int x = 0; x < Math.min(width, Viewport.WIDTH * layer.density()); x++) {
            for (double slack : new double[] {-SLACK, SLACK}) {
                int column = columnAt(x / layer.density() + slack);
                painted[column] |= paintedRows[x];
                opaque[column] &= ~seeThroughRows[x];
            }
        }
    }

    /** The rows in which there is paint anywhere between two places along the layer, which repeats. */
    long paintedIn(double from, double to) {
        long rows = 0;
        for (double x = from; x < to + CELL; x += CELL) {
            rows |= painted[columnAt(Math.min(x, to))];
        }
        return rows;
    }

    /** The rows that are opaque all the way between them. */
    long opaqueIn(double from, double to) {
        long rows = ~0L;
        for (double x = from; x < to + CELL; x += CELL) {
            rows &= opaque[columnAt(Math.min(x, to))];
        }
        return rows;
    }

    /** The rows that reach between two heights on the stage. */
    static long rowsBetween(double top, double bottom) {
        return (~0L << rowAt(top)) & (~0L >>> (Long.SIZE - 1 - rowAt(bottom)));
    }

    static boolean has(long rows, int row) {
        return (rows >>> row & 1) != 0;
    }

    static double topOf(int row) {
        return Camera.ART_TOP + row * CELL;
    }

    private static long rowsNear(double y) {
        return rowsBetween(y - SLACK, y + SLACK);
    }

    private static int rowAt(double y) {
        return Math.clamp((long) Math.floor((y - Camera.ART_TOP) / CELL), 0, Long.SIZE - 1);
    }

    private static int columnAt(double x) {
        return Math.floorMod((long) Math.floor(x / CELL), COLUMNS);
    }
}
