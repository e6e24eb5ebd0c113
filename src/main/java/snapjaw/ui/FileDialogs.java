package snapjaw.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The platform's dialogs for picking a file. Each answers with nothing if the player cancels. */
public final class FileDialogs {
    private FileDialogs() {}

    public static Optional<Path> open(Window owner) {
        return open(owner, new FileChooser());
    }

    /** Offers the first kind of file, and lets the player switch to the others. */
    public static Optional<Path> open(Window owner, String title, FileChooser.ExtensionFilter... kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().addAll(kinds);
        return open(owner, chooser);
    }

    private static Optional<Path> open(Window owner, FileChooser chooser) {
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    /** A suggestion that includes a folder opens the dialog there. */
    public static Optional<Path> save(Window owner, String suggestedName) {
        FileChooser chooser = new FileChooser();
        File suggested = new File(suggestedName);
        File folder = suggested.getParentFile();
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        chooser.setInitialFileName(suggested.getName());
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }
}
