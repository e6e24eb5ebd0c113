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
import snapjaw.core.Message;

/** Whole-file access to paths that a player chose. Failures become messages that name the file and the cause. */
public final class Disk {
    private Disk() {}

    public static byte[] read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException("problem.large", file, FileUtils.byteCountToDisplaySize(maxBytes));
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(file, e);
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
            throw unwritable(file, e);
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

    public static BadInputException unreadable(Path file, IOException cause) {
        return new BadInputException(Message.of("problem.disk.read", file, reason(cause)), cause);
    }

    public static BadInputException unwritable(Path file, IOException cause) {
        return new BadInputException(Message.of("problem.disk.write", file, reason(cause)), cause);
    }

    private static Message reason(IOException cause) {
        return switch (cause) {
            case NoSuchFileException missing -> Message.of("problem.disk.missing");
            case AccessDeniedException denied -> Message.of("problem.disk.denied");
            case FileSystemException other -> Message.verbatim(String.valueOf(other.getReason()));
            default -> Message.verbatim(String.valueOf(cause.getMessage()));
        };
    }
}
