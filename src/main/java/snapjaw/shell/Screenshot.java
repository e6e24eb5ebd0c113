package snapjaw.shell;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.util.Duration;
import javax.imageio.ImageIO;
import snapjaw.files.Disk;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;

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
        Image image = arcade.window().getScene().snapshot(null);
        int width = (int) image.getWidth();
        BufferedImage pixels = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] data = ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData();
        image.getPixelReader()
                .getPixels(0, 0, width, pixels.getHeight(), PixelFormat.getIntArgbInstance(), data, 0, width);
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
