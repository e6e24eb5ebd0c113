package snapjaw.ui.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import snapjaw.core.Counting;
import snapjaw.core.Run;
import snapjaw.files.Json;
import snapjaw.ui.Arcade;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.RunView;
import snapjaw.ui.Viewport;
import snapjaw.ui.WindowTest;

class ReplayScreenTest extends WindowTest {
    private volatile long drawnTotal = -1;

    @Test
    void theKeysPauseAndJump() {
        watch(60_000);
        await(() -> drawnTotal > 0);
        robot.type(KeyCode.SPACE);
        click("#replay-position");
        long middle = read(() ->
                (long) robot.lookup("#replay-position").queryAs(Slider.class).getValue());
        assertThat(middle).isBetween(25_000L, 35_000L);
        robot.type(KeyCode.LEFT);
        await(() -> drawnTotal == middle - 300);
    }

    @Test
    void ofManyJumpsInARowTheLastOneCounts() {
        ReplayScreen<?, ?, ?, ?> screen = watch(60_000);
        robot.type(KeyCode.SPACE);
        fx(() -> List.of(50_000, 59_000, 20, 30_000).forEach(screen::seek));
        await(() -> drawnTotal == 30_000);
        assertThat(read(screen::isSeeking)).isFalse();
    }

    @Test
    void aGifShowsTheStageAlone() throws IOException {
        resize(1800, 720);
        ReplayScreen<?, ?, ?, ?> screen = watch(6);
        Path file = home.resolve("run.gif");
        fx(() -> arcade.toast("Not for the picture"));
        fx(() -> screen.saveGif(file));
        await(() -> Files.exists(file));
        BufferedImage frame = ImageIO.read(file.toFile());
        assertThat(List.of(
                        frame.getRGB(2, 2),
                        frame.getRGB(240, 135),
                        frame.getRGB(240, 225),
                        frame.getRGB(240, 255),
                        frame.getRGB(477, 267)))
                .containsOnly(0xff00ff00);
    }

    private ReplayScreen<?, ?, ?, ?> watch(int ticks) {
        byte[] json = Json.bytes(Counting.play(Collections.nCopies(ticks, 1)).replay());
        var kind = new ReplayKind<>(Counting.ENGINE, (host, run) -> new Lawn(run), Optional.empty());
        return (ReplayScreen<?, ?, ?, ?>) show(ReplayScreen.prepare(kind, json, "test", Arcade::showLobby));
    }

    private final class Lawn implements RunView<Counting.Add, Integer> {
        private final Run<?, ?, ?, Counting> run;

        Lawn(Run<?, ?, ?, Counting> run) {
            this.run = run;
        }

        @Override
        public void ticked(Counting.Add input, List<Integer> events) {}

        @Override
        public void draw(GraphicsContext g, double blend) {
            drawnTotal = run.simulation().total();
            g.setFill(Color.LIME);
            g.fillRect(0, 0, Viewport.WIDTH, Viewport.HEIGHT);
        }
    }
}
