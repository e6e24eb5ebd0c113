package snapjaw.games.runner.view;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Ids;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/**
 * A land's five layers of scenery, which scroll at their own speeds. Together they are three windows' worth of pixels,
 * so each is drawn cell by cell, leaving out what is clear and what is hidden.
 */
record Panorama(Sprites sprites, Biome land) {
    /** From the back. */
    enum Layer {
        SKY(0),
        FAR(0.07),
        MID(0.22),
        NEAR(0.5),
        CANOPY(0.65);

        /** Its speed, as a share of the runner's. */
        private final double share;

        Layer(double share) {
            this.share = share;
        }

        double share() {
            return share;
        }
    }

    private static final int CELL = Coverage.CELL;

    /** A coverage is about a kilobyte and holds at every size, so it outlasts its sprite. */
    private static final Map<String, Coverage> COVERAGES = new ConcurrentHashMap<>();

    void load() {
        for (Layer layer : Layer.values()) {
            sprites.get(picture(layer));
            coverage(layer);
        }
    }

    /**
     * Leaves out what the course's ground will cover. A land that is fading in hides nothing of itself.
     *
     * @param after runs after each layer
     */
    void draw(GraphicsContext g, Camera camera, Course course, Consumer<Layer> after) {
        Rectangle2D area = camera.area();
        Layer[] layers = Layer.values();
        long[][] shown = new long[layers.length][(int) Math.ceil(area.getWidth() / CELL)];
        long[] open = new long[shown[0].length];
        Arrays.setAll(open, column -> {
            double from = camera.courseX(area.getMinX() + column * CELL);
            boolean grounded = Terrain.isUnbroken(course, from, from + CELL);
            return Coverage.rowsBetween(area.getMinY(), grounded ? Terrain.OPAQUE_Y : area.getMaxY());
        });
        for (int depth = layers.length - 1; depth >= 0; depth--) {
            Coverage coverage = coverage(layers[depth]);
            for (int column = 0; column < open.length; column++) {
                double from = area.getMinX() + column * CELL + camera.x() * layers[depth].share;
                shown[depth][column] = open[column] & coverage.paintedIn(from, from + CELL);
                if (g.getGlobalAlpha() == 1) {
                    open[column] &= ~coverage.opaqueIn(from, from + CELL);
                }
            }
        }
        for (Layer layer : layers) {
            drawLayer(g, camera, layer, shown[layer.ordinal()]);
            after.accept(layer);
        }
    }

    /** Neighbouring cells of a row are drawn as one. A stretched layer is drawn whole, or its cells would show. */
    private void drawLayer(GraphicsContext g, Camera camera, Layer layer, long[] rowsByColumn) {
        Sprite sprite = sprites.get(picture(layer));
        if (!sprite.matchesPixels(g.getTransform())) {
            camera.repeat(g, sprite, Viewport.WIDTH, layer.share, 0);
            return;
        }
        for (int row = 0; row < Long.SIZE; row++) {
            for (int column = 0; column < rowsByColumn.length; column++) {
                int first = column;
                while (column < rowsByColumn.length && Coverage.has(rowsByColumn[column], row)) {
                    column++;
                }
                if (column > first) {
                    double left = camera.area().getMinX() + first * CELL;
                    Rectangle2D box = new Rectangle2D(left, Coverage.topOf(row), (column - first) * CELL, CELL);
                    drawCopies(g, sprite, camera.x() * layer.share, box);
                }
            }
        }
    }

    private static void drawCopies(GraphicsContext g, Sprite sprite, double scrolled, Rectangle2D box) {
        // A copy is a little wider than its period, so the one before may reach in too.
        double first = Math.floor((box.getMinX() - CELL + scrolled) / Viewport.WIDTH) * Viewport.WIDTH - scrolled;
        for (double copy = first; copy < box.getMaxX(); copy += Viewport.WIDTH) {
            sprite.drawWithin(g, copy, 0, box);
        }
    }

    private Coverage coverage(Layer layer) {
        return COVERAGES.computeIfAbsent(picture(layer), name -> new Coverage(sprites.get(name)));
    }

    private String picture(Layer layer) {
        return Names.land(land, Ids.of(layer));
    }
}
