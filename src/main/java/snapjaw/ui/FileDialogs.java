package snapjaw.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The platform's dialogs for picking a file. Each opens in the folder where the last one ended, and answers with
 * nothing if the player cancels.
 */
public final class FileDialogs {
    private static File folder = new File(System.getProperty("user.home"));

    private FileDialogs() {}

    public static Optional<Path> open(Window owner) {
        return open(owner, Text.of("ui.file.open"));
    }

    /** Lists the files with an ending, and lets the player see all others. */
    public static Optional<Path> open(Window owner, String titleKey, String ending) {
        return open(
                owner,
                Text.of(titleKey),
                new FileChooser.ExtensionFilter("*" + ending, "*" + ending),
                new FileChooser.ExtensionFilter(Text.of("ui.file.any"), "*"));
    }

    /** Offers the first kind of file, and lets the player switch to the others. */
    public static Optional<Path> open(Window owner, String title, FileChooser.ExtensionFilter... kinds) {
        FileChooser chooser = chooser(title, folder);
        chooser.getExtensionFilters().addAll(kinds);
        return remembered(chooser.showOpenDialog(owner));
    }

    /** A suggestion that includes a folder opens the dialog there. */
    public static Optional<Path> save(Window owner, String suggestedName) {
        File suggested = new File(suggestedName);
        File itsFolder = suggested.getParentFile();
        FileChooser chooser = chooser(Text.of("ui.file.save"), itsFolder == null ? folder : itsFolder);
        chooser.setInitialFileName(suggested.getName());
        return remembered(chooser.showSaveDialog(owner));
    }

    /** For a kind of file that is known by its ending, which a player who types a new name would drop. */
    public static Optional<Path> save(Window owner, String suggestedStem, String ending) {
        return save(owner, suggestedStem + ending).map(file -> withEnding(file, ending));
    }

    /** Keeps the typed name rather than overwrite a file about which the dialog didn't ask. */
    public static Path withEnding(Path file, String ending) {
        String name = file.getFileName().toString();
        String lastPart = ending.substring(ending.lastIndexOf('.'));
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(ending)) {
            return file;
        }
        String stem = lower.endsWith(lastPart) ? name.substring(0, name.length() - lastPart.length()) : name;
        Path completed = file.resolveSibling(stem + ending);
        return Files.exists(completed) ? file : completed;
    }

    private static FileChooser chooser(String title, File start) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start.isDirectory() ? start : null);
        return chooser;
    }

    private static Optional<Path> remembered(@Nullable File chosen) {
        Optional.ofNullable(chosen).map(File::getParentFile).ifPresent(parent -> folder = parent);
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
