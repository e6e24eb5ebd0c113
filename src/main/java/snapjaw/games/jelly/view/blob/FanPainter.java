package snapjaw.games.jelly.view.blob;

import java.awt.image.BufferedImage;
import java.util.EnumMap;
import java.util.Map;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;

/**
 * Maps a skin over a fan of triangles from a blob's centre body to its edge, into an array of premultiplied pixels.
 * Each pixel belongs to exactly one triangle, so there are no seams. A canvas can do this only with a pattern fill for
 * each triangle, which is several times slower.
 */
final class FanPainter {
    private static final int INK = 0x3b2314;
    private static final int SHADE = 0x40104a;
    private static final int WHITE = 0xffffff;
    private static final double INK_WIDTH = 3.2;

    /** Blobs are drawn this much larger than their circles, so that those in a pile share an outline. */
    private static final double SWELL = 1.6;

    /** Below this radius in pixels, half as many triangles look just as round. */
    private static final double SMALL = 46;

    private static final int ONE = 1 << 16;

    private final Map<Outline, Contour> rests = new EnumMap<>(Outline.class);
    private final Contour edge = new Contour();
    private final Vec[] ring = new Vec[Blob.RING];
    private final Ramp skinX = new Ramp();
    private final Ramp skinY = new Ramp();
    private final Ramp lightX = new Ramp();
    private final Ramp lightY = new Ramp();
    private final Ramp depth = new Ramp();
    private final int[] target;
    private final int width;
    private final int height;
    private int[] texels = {};
    private int side;
    private int inkDepth;
    private Vec hub = Vec.ZERO;

    /** A value that changes evenly over one triangle, in 16.16 fixed point. It may overflow on the way, harmlessly. */
    private final class Ramp {
        private int atCorner;
        private int perX;
        private int perY;

        /** From its values at the hub and at the ends of two spokes. */
        void fit(double hubValue, double firstValue, double secondValue, Vec first, Vec second) {
            double scale = ONE / first.cross(second);
            perX = (int) (((firstValue - hubValue) * second.y() - (secondValue - hubValue) * first.y()) * scale);
            perY = (int) (((secondValue - hubValue) * first.x() - (firstValue - hubValue) * second.x()) * scale);
            atCorner = (int) (long) (hubValue * ONE + perX * (0.5 - hub.x()) + perY * (0.5 - hub.y()));
        }

        int at(int column, int row) {
            return atCorner + perX * column + perY * row;
        }
    }

    FanPainter(int[] target, int width, int height) {
        this.target = target;
        this.width = width;
        this.height = height;
    }

    /** The stage point {@code origin} is the target's corner, and there are {@code density} pixels to a unit. */
    void paint(Blob blob, double blend, Skin skin, Vec origin, double density) {
        for (int i = 0; i < Blob.RING; i++) {
            ring[i] = blob.node(i, blend).minus(origin).times(density);
        }
        hub = blob.node(Blob.RING, blend).minus(origin).times(density);
        edge.trace(i -> ring[i], (blob.radius() * Blob.SKIN + SWELL) * density);
        BufferedImage picture = skin.fitting(2 * blob.radius() * density);
        texels = Rgb.pixelsOf(picture);
        side = picture.getWidth();
        inkDepth = (int) (256 * (INK_WIDTH * density + 1));
        Contour rest = rests.computeIfAbsent(blob.outline(), Contour::inSquare);
        Vec turn = Vec.polar(blob.angle(), 1);
        int stride = blob.outline() == Outline.ROUND && blob.radius() * density < SMALL ? 2 : 1;
        for (int i = 0; i < Contour.POINTS; i += stride) {
            triangle(rest, turn, i, (i + stride) % Contour.POINTS);
        }
    }

    private void triangle(Contour rest, Vec turn, int i, int j) {
        Vec first = new Vec(edge.x[i] - hub.x(), edge.y[i] - hub.y());
        Vec second = new Vec(edge.x[j] - hub.x(), edge.y[j] - hub.y());
        double twiceArea = Math.abs(first.cross(second));
        if (twiceArea < 1e-3) {
            return;
        }
        // The half texel of margin keeps the bilinear sample, with its rounding, inside the picture.
        double middle = (side - 1) / 2.0;
        double reach = middle - 0.5;
        skinX.fit(middle, middle + rest.x[i] * reach, middle + rest.x[j] * reach, first, second);
        skinY.fit(middle, middle + rest.y[i] * reach, middle + rest.y[j] * reach, first, second);
        Vec firstLight = lightAt(rest, i, turn);
        Vec secondLight = lightAt(rest, j, turn);
        lightX.fit(Gloss.SIDE / 2.0, firstLight.x(), secondLight.x(), first, second);
        lightY.fit(Gloss.SIDE / 2.0, firstLight.y(), secondLight.y(), first, second);
        depth.fit(twiceArea / first.distance(second), 0, 0, first, second);

        Vec upper = first.y() < second.y() ? first : second;
        Vec lower = first.y() < second.y() ? second : first;
        if (upper.y() > 0) {
            scan(Vec.ZERO, upper, lower);
        } else if (lower.y() > 0) {
            scan(upper, Vec.ZERO, lower);
        } else {
            scan(upper, lower, Vec.ZERO);
        }
    }

    private static Vec lightAt(Contour rest, int i, Vec turn) {
        double half = Gloss.SIDE / 2.0;
        double scale = (half - 1) / Math.sqrt(rest.x[i] * rest.x[i] + rest.y[i] * rest.y[i]);
        return new Vec(
                half + (rest.x[i] * turn.x() - rest.y[i] * turn.y()) * scale,
                half + (rest.x[i] * turn.y() + rest.y[i] * turn.x()) * scale);
    }

    /** The corners are relative to the hub. Both triangles along a spoke work out its x alike, to the last bit. */
    private void scan(Vec top, Vec middle, Vec bottom) {
        rows(top, bottom, top, middle);
        rows(top, bottom, middle, bottom);
    }

    /** Fills between a long side and a short one, over the rows of the short one. */
    private void rows(Vec longTop, Vec longBottom, Vec shortTop, Vec shortBottom) {
        double longSlope = (longBottom.x() - longTop.x()) / (longBottom.y() - longTop.y());
        double shortSlope = (shortBottom.x() - shortTop.x()) / (shortBottom.y() - shortTop.y());
        double hubX = hub.x() - 0.5;
        double hubY = hub.y() - 0.5;
        int end = Math.min(height, (int) Math.ceil(hubY + shortBottom.y()));
        for (int row = Math.max(0, (int) Math.ceil(hubY + shortTop.y())); row < end; row++) {
            double y = row - hubY;
            int one = (int) Math.ceil(hubX + longTop.x() + (y - longTop.y()) * longSlope);
            int other = (int) Math.ceil(hubX + shortTop.x() + (y - shortTop.y()) * shortSlope);
            span(Math.max(0, Math.min(one, other)), Math.min(width, Math.max(one, other)), row);
        }
    }

    private void span(int from, int to, int row) {
        int u = skinX.at(from, row);
        int v = skinY.at(from, row);
        int lightU = lightX.at(from, row);
        int lightV = lightY.at(from, row);
        int inside = depth.at(from, row);
        for (int pixel = row * width + from; pixel < row * width + to; pixel++) {
            int deep = inside >> 8;
            int colour = INK;
            if (deep > inkDepth - 256) {
                int light = Gloss.LIGHT[(lightV >> 8 & 0xff00) | (lightU >> 16 & 0xff)];
                colour = Rgb.mix(sample(u, v), light < 0 ? SHADE : WHITE, Math.abs(light));
                colour = deep < inkDepth ? Rgb.mix(colour, INK, inkDepth - deep) : colour;
            }
            target[pixel] = deep >= 256 ? 0xff000000 | colour : over(target[pixel], colour, Math.max(0, deep));
            u += skinX.perX;
            v += skinY.perX;
            lightU += lightX.perX;
            lightV += lightY.perX;
            inside += depth.perX;
        }
    }

    /** Blends the four texels round a point. The mask keeps even a sliver's wild values inside the picture. */
    private int sample(int u, int v) {
        int mask = texels.length - 1;
        int at = (v >> 16) * side + (u >> 16);
        int a = texels[at & mask];
        int b = texels[(at + 1) & mask];
        int c = texels[(at + side) & mask];
        int d = texels[(at + side + 1) & mask];
        int across = u >> 8 & 0xff;
        int down = v >> 8 & 0xff;
        int ofD = (across * down) >> 8;
        int ofB = across - ofD;
        int ofC = down - ofD;
        int ofA = 256 - across - ofC;
        int redBlue = (a & 0xff00ff) * ofA + (b & 0xff00ff) * ofB + (c & 0xff00ff) * ofC + (d & 0xff00ff) * ofD;
        int green = (a & 0xff00) * ofA + (b & 0xff00) * ofB + (c & 0xff00) * ofC + (d & 0xff00) * ofD;
        return ((redBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8;
    }

    private static int over(int below, int colour, int cover) {
        int alpha = ((below >>> 24) * (256 - cover) + 255 * cover) >> 8;
        return alpha << 24 | Rgb.mix(below, colour, cover);
    }
}
