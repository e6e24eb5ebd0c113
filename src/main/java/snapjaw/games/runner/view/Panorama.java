package snapjaw.games.runner.view;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Ids;
import snapjaw.games.runner.model.Biome;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/**
 * A land's five layers of scenery, which scroll at their own speeds. Together they are three windows' worth of pixels,
 * so each is drawn in strips, leaving out what is clear and what a nearer layer hides.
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

    /** In stage units. Narrower strips leave out more, but each costs a call. */
    private static final int STRIP = 64;

    /** A coverage is about a kilobyte and holds at every size, so it outlasts its sprite. */
    private static final Map<String, Coverage> COVERAGES = new ConcurrentHashMap<>();

    void load() {
        for (Layer layer : Layer.values()) {
            sprites.get(picture(layer));
            coverage(layer);
        }
    }

    /** {@code after} runs after each layer. A land that is fading in hides nothing. */
    void draw(GraphicsContext g, Camera camera, Consumer<Layer> after) {
        Rectangle2D area = camera.area();
        Layer[] layers = Layer.values();
        long[][] shown = new long[layers.length][(int) Math.ceil(area.getWidth() / STRIP)];
        long[] open = new long[shown[0].length];
        Arrays.fill(open, Coverage.rowsBetween(area.getMinY(), area.getMaxY()));
        for (int depth = layers.length - 1; depth >= 0; depth--) {
            Coverage coverage = coverage(layers[depth]);
            for (int strip = 0; strip < open.length; strip++) {
                double from = area.getMinX() + strip * STRIP + camera.x() * layers[depth].share;
                shown[depth][strip] = open[strip] & coverage.paintedIn(from, from + STRIP);
                if (g.getGlobalAlpha() == 1) {
                    open[strip] &= ~coverage.opaqueIn(from, from + STRIP);
                }
            }
        }
        for (Layer layer : layers) {
            drawLayer(g, camera, layer, shown[layer.ordinal()]);
            after.accept(layer);
        }
    }

    private void drawLayer(GraphicsContext g, Camera camera, Layer layer, long[] rowsByStrip) {
        Sprite sprite = sprites.get(picture(layer));
        double scrolled = camera.x() * layer.share;
        for (int strip = 0; strip < rowsByStrip.length; strip++) {
            double left = camera.area().getMinX() + strip * STRIP;
            double firstCopy = Math.floor((left + scrolled) / Viewport.WIDTH) * Viewport.WIDTH - scrolled;
            long rows = rowsByStrip[strip];
            while (rows != 0) {
                int top = Long.numberOfTrailingZeros(rows);
                int count = Long.numberOfTrailingZeros(~(rows >>> top));
                Rectangle2D box = new Rectangle2D(left, Coverage.topOf(top), STRIP, count * Coverage.CELL);
                // A copy is a little wider than its period, so the one before may reach in too.
                for (double copy = firstCopy - Viewport.WIDTH; copy < left + STRIP; copy += Viewport.WIDTH) {
                    sprite.drawWithin(g, copy, 0, box);
                }
                // Carrying through the lowest run of ones clears it.
                rows &= rows + Long.lowestOneBit(rows);
            }
        }
    }

    private Coverage coverage(Layer layer) {
        return COVERAGES.computeIfAbsent(picture(layer), name -> new Coverage(sprites.get(name)));
    }

    private String picture(Layer layer) {
        return Names.land(land, Ids.of(layer));
    }
}
