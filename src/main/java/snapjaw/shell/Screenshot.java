package snapjaw.shell;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import javax.imageio.ImageIO;
import snapjaw.files.Disk;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;
import snapjaw.ui.art.Pixels;

/** Saves the window's content as a PNG file at a game time, and closes the window. */
record Screenshot(Path file, double seconds) {
    /** Long enough for cards and boards to finish arriving. */
    private static final Duration SETTLING = Duration.millis(400);

    void take(Arcade arcade, Screen screen) {
        screen.advance(Duration.seconds(seconds), () -> {
            PauseTransition settling = new PauseTransition(SETTLING);
            settling.setOnFinished(
                    event -> arcade.art().painter().execute(() -> Platform.runLater(() -> save(arcade))));
            settling.play();
        });
    }

    private void save(Arcade arcade) {
        BufferedImage pixels = Pixels.opaque(arcade.window().getScene().snapshot(null));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(pixels, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Disk.write(file, png.toByteArray());
        arcade.window().close();
    }
}
