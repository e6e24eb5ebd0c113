package snapjaw.ui.replay;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.ProgressBar;
import javafx.scene.transform.Scale;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.files.Disk;
import snapjaw.files.Gif;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Pixels;

/** Turns a stretch of a replay into an animated GIF: a snapshot on the UI thread, then its encoding off it. */
final class Filming {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;
    private static final int HUNDREDTHS_A_FRAME = 5;
    private static final int TICKS_A_FRAME = 3;
    private static final int LONGEST_SECONDS = 20;
    private static final int MOST_FRAMES = LONGEST_SECONDS * 100 / HUNDREDTHS_A_FRAME;

    private final Arcade arcade;
    private final Screen screen;
    private final Transport transport;
    private final BooleanSupplier step;
    private final Runnable redraw;
    private final Gif gif = new Gif(HUNDREDTHS_A_FRAME);
    private final ProgressBar progress = new ProgressBar(0);
    private final Card card;
    private final int firstTick;
    private final int frames;
    private boolean cutShort;

    Filming(Arcade arcade, Screen screen, Transport transport, BooleanSupplier step, Runnable redraw) {
        this.arcade = arcade;
        this.screen = screen;
        this.transport = transport;
        this.step = step;
        this.redraw = redraw;
        firstTick = transport.tick();
        frames = (int) Math.clamp((transport.lastTick() - firstTick) / ticksAFrame() + 1, 1, MOST_FRAMES);
        progress.setPrefWidth(WIDTH);
        card = new Card(Text.of("replay.filming"), progress, Labels.of(Text.of("replay.limit", LONGEST_SECONDS)))
                .action(Buttons.primary("replay.enough", FontAwesomeSolid.STOP, () -> cutShort = true))
                .onEscape(() -> cutShort = true);
    }

    void start(Path file, Consumer<Path> saved) {
        screen.open(card);
        film(1, file, saved);
    }

    private void film(int frame, Path file, Consumer<Path> saved) {
        BufferedImage picture = snapshot();
        progress.setProgress((double) frame / frames);
        boolean last = cutShort || frame == frames;
        if (last) {
            card.close();
        }
        screen.inBackground(
                () -> {
                    gif.add(picture);
                    if (last) {
                        Disk.write(file, gif.finish());
                    }
                    return file;
                },
                last
                        ? saved
                        : unfinished -> {
                            catchUpWith(frame);
                            film(frame + 1, file, saved);
                        });
    }

    private void catchUpWith(int frame) {
        boolean more = true;
        while (more && transport.tick() < firstTick + frame * ticksAFrame()) {
            more = step.getAsBoolean();
        }
        redraw.run();
    }

    private double ticksAFrame() {
        return TICKS_A_FRAME * transport.speed();
    }

    /** The stage alone, without the margins of a wide window, the bar, the progress card or a toast. */
    private BufferedImage snapshot() {
        Viewport viewport = arcade.viewport();
        double shrink = WIDTH / Viewport.WIDTH;
        SnapshotParameters framing = new SnapshotParameters();
        framing.setTransform(new Scale(shrink / viewport.scale(), shrink / viewport.scale()));
        framing.setViewport(new Rectangle2D(
                Math.rint(-viewport.visible().getMinX() * shrink),
                Math.rint(-viewport.visible().getMinY() * shrink),
                WIDTH,
                HEIGHT));
        showControls(false);
        BufferedImage picture =
                Pixels.opaque(arcade.window().getScene().getRoot().snapshot(framing, null));
        showControls(true);
        return picture;
    }

    private void showControls(boolean shown) {
        transport.node().setOpacity(shown ? 1 : 0);
        card.layer().setOpacity(shown ? 1 : 0);
        arcade.overlays().setVisible(shown);
    }
}
