package snapjaw.games.runner.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Ids;
import snapjaw.games.runner.model.Biome;
import snapjaw.ui.Viewport;
import snapjaw.ui.WindowTest;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Sprites;

class PanoramaTest extends WindowTest {
    /** Wider and taller than the stage, as in a window of another shape. */
    private static final Rectangle2D AREA = new Rectangle2D(-100, -40, 1480, 800);

    @ParameterizedTest
    @CsvSource({"JUNGLE, 0.75", "MANGROVE, 0.5", "CAVE, 1", "RUINS, 0.5", "VOLCANO, 0.5"})
    void leavingOutWhatIsHiddenChangesNoPixel(Biome land, double density) {
        Sprites sprites = new Sprites(new Art(new SimpleDoubleProperty(density)), () -> {});
        for (double x : new double[] {0, 7777.7}) {
            Camera camera = new Camera(x, AREA, 0);
            int[] inStrips = pixels(density, g -> new Panorama(sprites, land).draw(g, camera, layer -> {}));
            int[] whole = pixels(density, g -> {
                for (Panorama.Layer layer : Panorama.Layer.values()) {
                    camera.repeat(g, sprites.get(Names.land(land, Ids.of(layer))), Viewport.WIDTH, layer.share(), 0);
                }
            });

            assertThat(IntStream.range(0, whole.length)
                            .filter(i -> inStrips[i] != whole[i])
                            .count())
                    .as("pixels that differ at %s", x)
                    .isZero();
        }
    }

    private static int[] pixels(double density, Consumer<GraphicsContext> painter) {
        int width = (int) (AREA.getWidth() * density);
        int height = (int) (AREA.getHeight() * density);
        return read(() -> {
            Canvas canvas = new Canvas(width, height);
            GraphicsContext g = canvas.getGraphicsContext2D();
            g.scale(density, density);
            g.translate(-AREA.getMinX(), -AREA.getMinY());
            painter.accept(g);
            int[] pixels = new int[width * height];
            canvas.snapshot(null, null)
                    .getPixelReader()
                    .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
            return pixels;
        });
    }
}
