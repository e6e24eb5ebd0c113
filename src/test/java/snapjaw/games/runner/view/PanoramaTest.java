package snapjaw.games.runner.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Ids;
import snapjaw.files.Json;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Course;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.Track;
import snapjaw.ui.Viewport;
import snapjaw.ui.WindowTest;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Sprites;

class PanoramaTest extends WindowTest {
    private static final Rectangle2D WIDE = new Rectangle2D(-100, 0, 1480, 720);

    /** Here the layers' own pixels lie on the same pixels of the canvas, which JavaFX draws by another path. */
    private static final Rectangle2D TALL = new Rectangle2D(0, Camera.ART_TOP, 1280, 960);

    @ParameterizedTest
    @CsvSource({"JUNGLE, 0.75", "MANGROVE, 0.5", "CAVE, 1", "RUINS, 0.5", "VOLCANO, 0.5"})
    void leavingOutWhatIsHiddenChangesNoPixel(Biome land, double density) {
        Sprites sprites = spritesAt(density);
        for (Camera camera : List.of(new Camera(0, TALL, 0), new Camera(777.7, TALL, 0), new Camera(777.7, WIDE, 0))) {
            assertSameAsWholeLayers(sprites, land, camera, density);
        }
    }

    @Test
    void noSeamsShowWhileTheWindowIsResized() {
        assertSameAsWholeLayers(spritesAt(0.5), Biome.CAVE, new Camera(777.7, WIDE, 0), 0.57);
    }

    private static void assertSameAsWholeLayers(Sprites sprites, Biome land, Camera camera, double scale) {
        Course course = courseWithAPit(land);
        Consumer<GraphicsContext> ground = g -> course.sections()
                .forEach(section -> new Terrain(sprites).drawGround(g, camera, section.stretch(), false));
        Consumer<GraphicsContext> panorama = g -> new Panorama(sprites, land).draw(g, camera, course, layer -> {});
        Consumer<GraphicsContext> layers = g -> {
            for (Panorama.Layer layer : Panorama.Layer.values()) {
                for (int copy = -1; copy <= 2; copy++) {
                    sprites.get(Names.land(land, Ids.of(layer)))
                            .draw(g, copy * Viewport.WIDTH - camera.x() * layer.share(), 0);
                }
            }
        };
        int[] drawn = pixels(camera.area(), scale, panorama.andThen(ground));
        int[] whole = pixels(camera.area(), scale, layers.andThen(ground));

        assertThat(IntStream.range(0, whole.length)
                        .filter(i -> drawn[i] != whole[i])
                        .count())
                .as("pixels that differ for %s", camera)
                .isZero();
    }

    private static Sprites spritesAt(double density) {
        return new Sprites(new Art(new SimpleDoubleProperty(density)), () -> {});
    }

    private static Course courseWithAPit(Biome land) {
        String json = Track.json("'pits': [{'x': 300, 'width': 200}]", 1).replace("cave", Ids.of(land));
        RunnerLevel level = Json.parse(json.getBytes(StandardCharsets.UTF_8), "test", RunnerLevel.class);
        return new Track(level).simulation.course();
    }

    private static int[] pixels(Rectangle2D area, double density, Consumer<GraphicsContext> painter) {
        int width = (int) (area.getWidth() * density);
        int height = (int) (area.getHeight() * density);
        return read(() -> {
            Canvas canvas = new Canvas(width, height);
            GraphicsContext g = canvas.getGraphicsContext2D();
            g.scale(density, density);
            g.translate(-area.getMinX(), -area.getMinY());
            painter.accept(g);
            int[] pixels = new int[width * height];
            canvas.snapshot(null, null)
                    .getPixelReader()
                    .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
            return pixels;
        });
    }
}
