package snapjaw.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import snapjaw.core.BadInputException;

/** Whole-file access to paths that a player chose. Failures become messages that name the file and the cause. */
public final class Disk {
    private Disk() {}

    public static byte[] read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException(
                        file + " is larger than the limit of " + FileUtils.byteCountToDisplaySize(maxBytes));
            }
            return bytes;
        } catch (IOException e) {
            throw failure("read", file, e);
        }
    }

    /** Replaces a file in one step, so that a full disk or a power cut leaves the old one whole. */
    public static void write(Path file, byte[] bytes) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                Files.write(file, bytes); // A pipe or device must be written to, not replaced.
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, bytes);
            }
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(".snapjaw-" + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The verb is "read" or "write". */
    public static BadInputException failure(String verb, Path file, IOException cause) {
        String reason =
                switch (cause) {
                    case NoSuchFileException missing -> "no such file or folder";
                    case AccessDeniedException denied -> "permission denied";
                    case FileSystemException other -> other.getReason();
                    default -> cause.getMessage();
                };
        return new BadInputException("can't " + verb + " " + file + ": " + reason, cause);
    }
}
