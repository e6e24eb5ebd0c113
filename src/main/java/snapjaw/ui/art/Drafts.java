package snapjaw.ui.art;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import snapjaw.files.Resources;

/**
 * The lobby's pictures as packaging rasterised them. They are raw pixels, because starting the SVG renderer, or even a
 * PNG decoder, would take longer than opening the window. A file is a width, a height and premultiplied ARGB.
 */
public final class Drafts {
    private static final int HEADER_INTS = 2;

    private Drafts() {}

    /** Empty unless the app is packaged. */
    static Optional<Image> read(String name) {
        Path file = fileOf(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            IntBuffer ints = asInts(Files.readAllBytes(file));
            int width = ints.get();
            int height = ints.get();
            int[] pixels = new int[width * height];
            ints.get(pixels);
            return Optional.of(new WritableImage(
                    new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void write(ArtView view) throws IOException {
        Image image = view.getImage();
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        byte[] bytes = new byte[Integer.BYTES * (HEADER_INTS + width * height)];
        IntBuffer pixels = asInts(bytes).put(width).put(height).slice();
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, width);
        Path file = fileOf(view.name());
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    private static IntBuffer asInts(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    private static Path fileOf(String name) {
        return Resources.generated().resolve("drafts/" + name + ".argb");
    }
}
