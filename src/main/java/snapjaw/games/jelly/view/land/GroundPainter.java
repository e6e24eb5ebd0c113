package snapjaw.games.jelly.view.land;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import snapjaw.core.Vec;
import snapjaw.games.jelly.view.blob.Rgb;
import snapjaw.ui.art.Svg;

/** Paints any part of the ground with Java2D, which can fill a curved shape with a texture off the UI thread. */
final class GroundPainter {
    /** The side of a texture's repeat, in stage units. */
    private static final int REPEAT = 256;

    private static final Color INK = new Color(0x3b2314);
    private static final Color GLINT = new Color(0xf2ffff);
    private static final float INK_WIDTH = 4.4f;

    /** Nothing is painted further than this from the ground's edge. */
    private static final int MARGIN = 60;

    private final Terrain earth;
    private final Terrain crystal;
    private final Palette palette;
    private final Tint tint;
    private final Buried buried;
    private final double density;
    private final int pixels;
    private final BufferedImage soil;
    private final BufferedImage facets;

    /** The density is in pixels to a stage unit. */
    GroundPainter(Terrain earth, Terrain crystal, Palette palette, Tint tint, double density) {
        this.earth = earth;
        this.crystal = crystal;
        this.palette = palette;
        this.tint = tint;
        this.density = density;
        pixels = (int) Math.round(REPEAT * density);
        buried = new Buried(earth, density);
        soil = Svg.fitted(palette.folder() + "soil", pixels, pixels, true);
        facets = Svg.fitted("jelly/gadgets/crystal", pixels, pixels, true);
    }

    double density() {
        return density;
    }

    /** A tile holds one repeat of the textures, rounded to whole pixels. */
    double side() {
        return pixels / density;
    }

    /** Empty where there is only air. */
    Optional<BufferedImage> tile(int column, int row) {
        double side = side();
        Rectangle2D square = new Rectangle2D.Double(column * side, row * side, side, side);
        if (!touches(square, 6)) {
            return Optional.empty();
        }
        BufferedImage tile = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = tile.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(density, density);
        g.translate(-square.getX(), -square.getY());
        paintEarth(g, square);
        // Crystal keeps its colour in any light, since the player has to know it at a glance.
        tint.apply(Rgb.pixelsOf(tile));
        paintCrystal(g, square);
        g.dispose();
        return Optional.of(tile);
    }

    private boolean touches(Rectangle2D square, double margin) {
        Rectangle2D near = grown(square, margin);
        return earth.shape.intersects(near) || crystal.shape.intersects(near);
    }

    private static Rectangle2D grown(Rectangle2D square, double by) {
        return new Rectangle2D.Double(
                square.getX() - by, square.getY() - by, square.getWidth() + 2 * by, square.getHeight() + 2 * by);
    }

    private void paintEarth(Graphics2D g, Rectangle2D square) {
        Rectangle2D near = grown(square, MARGIN);
        Shape edge = Terrain.near(earth.edges, near);
        g.setPaint(new TexturePaint(soil, square));
        g.fill(earth.shape);
        buried.paint(g, square);
        g.setClip(earth.shape);
        Color rim = new Color(palette.rim().getRGB() & 0x50ffffff, true);
        stroke(g, edge, rim, 74);
        stroke(g, edge, rim, 26);
        paintTurf(g, near, palette.rim(), 9);
        paintTurf(g, near, palette.turfShade(), 4);
        paintTurf(g, near, palette.turf(), -3);
        stroke(g, Terrain.near(earth.lawns, near), palette.turfLight(), 13);
        g.setClip(null);
        stroke(g, edge, INK, INK_WIDTH);
    }

    /** A band whose lower edge hangs in scallops. */
    private void paintTurf(Graphics2D g, Rectangle2D near, Color colour, double drop) {
        g.setColor(colour);
        for (List<Vec> lawn : earth.lawns) {
            for (int i = 0; i < lawn.size(); i++) {
                Vec at = lawn.get(i);
                if (near.contains(at.x(), at.y())) {
                    double depth = 10 + drop + (i % 3 == 0 ? 6 + 4 * Math.sin(i * 0.7) : 0);
                    g.fill(new Ellipse2D.Double(at.x() - 14, at.y() - 16, 28, depth + 27));
                }
            }
        }
    }

    private void paintCrystal(Graphics2D g, Rectangle2D square) {
        Shape edge = Terrain.near(crystal.edges, grown(square, MARGIN));
        g.setPaint(new TexturePaint(facets, square));
        g.fill(crystal.shape);
        g.setClip(crystal.shape);
        stroke(g, edge, GLINT, 13);
        g.setClip(null);
        stroke(g, edge, INK, INK_WIDTH);
    }

    private static void stroke(Graphics2D g, Shape shape, Color colour, float width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }
}
