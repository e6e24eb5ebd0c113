package snapjaw.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;

/** Finds what ships with the game, whether it runs from a build folder or from the package. */
public final class Resources {
    private Resources() {}

    /** The path is relative to the {@code resources} folder. */
    public static URL url(String path) {
        return Objects.requireNonNull(Resources.class.getResource("/" + path), () -> "Missing resource " + path);
    }

    public static boolean exists(String path) {
        return Resources.class.getResource("/" + path) != null;
    }

    public static byte[] read(String path) {
        try (InputStream in = url(path).openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The folder of files that the build generates and ships outside the jar. */
    public static Path generated() {
        return Path.of(System.getProperty("snapjaw.data", "target/app-data"));
    }
}
