package snapjaw.shell;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import snapjaw.core.BadInputException;
import snapjaw.ui.Text;

/** Keeps the details of the latest unexpected error where a player can find them. */
final class Mishaps {
    private final Path log;

    Mishaps(Path folder) {
        log = folder.resolve("error.log");
    }

    /** Returns what to tell the player. */
    String report(Throwable failure) {
        if (failure instanceof BadInputException problem) {
            return Text.of(problem);
        }
        StringWriter details = new StringWriter();
        failure.printStackTrace(new PrintWriter(details));
        System.err.print(details);
        try {
            Files.writeString(log, Instant.now() + "\n" + details);
            return Text.of("ui.mishap.logged", log);
        } catch (IOException unwritable) {
            return Text.of("ui.mishap", failure);
        }
    }
}
