package snapjaw.shell.settings;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import snapjaw.core.BadInputException;
import snapjaw.core.Size;
import snapjaw.files.Disk;
import snapjaw.ui.Look;
import snapjaw.ui.Placement;

/**
 * What the first frame must know: the window's size and place, and the last player's look. They have a small file of
 * their own, because the store takes too long to open. Losing it loses nothing else.
 */
public final class WindowMemory {
    static final String FILE = "window.properties";

    private static final int MOST_BYTES = 1 << 16;
    /** Maximising reports the new size before the new state, so a size counts only once it has held. */
    private static final Duration SETTLING = Duration.millis(500);

    private final Path file;
    private final Properties values = new Properties();
    private final Size smallest;

    public WindowMemory(Path folder, Size smallest) {
        this.smallest = smallest;
        file = folder.resolve(FILE);
        try {
            if (Files.isRegularFile(file)) {
                values.load(new ByteArrayInputStream(Disk.read(file, MOST_BYTES)));
            }
        } catch (IOException | IllegalArgumentException | BadInputException unreadable) {
            values.clear();
        }
    }

    public Look look() {
        return Look.read(name -> values.getProperty(name, ""));
    }

    /** Puts a window that is not yet shown where it was, and returns the size of its content. */
    public Optional<Size> restore(Stage window) {
        window.setMaximized(Boolean.parseBoolean(values.getProperty("maximised")));
        window.setFullScreen(Boolean.parseBoolean(values.getProperty("fullScreen")));
        try {
            int borderWidth = Math.clamp(number("borderWidth"), 0, smallest.width() / 4);
            int borderHeight = Math.clamp(number("borderHeight"), 0, smallest.height() / 4);
            Rectangle2D frame = Placement.within(
                    displays(),
                    new Rectangle2D(
                            number("x"),
                            number("y"),
                            (double) Math.max(number("width"), smallest.width()) + borderWidth,
                            (double) Math.max(number("height"), smallest.height()) + borderHeight));
            window.setX(frame.getMinX());
            window.setY(frame.getMinY());
            return Optional.of(new Size((int) frame.getWidth() - borderWidth, (int) frame.getHeight() - borderHeight));
        } catch (NumberFormatException missing) {
            return Optional.empty();
        }
    }

    /** Keeps every move and resize. */
    public void follow(Stage window) {
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> keep(window));
        List.of(window.xProperty(), window.yProperty(), window.widthProperty(), window.heightProperty())
                .forEach(measure -> measure.subscribe((before, now) -> settling.playFromStart()));
        window.addEventFilter(WindowEvent.WINDOW_HIDING, event -> {
            settling.stop();
            keep(window);
        });
    }

    /** Saves the window's place and the look that is in force, if either has changed. */
    public void keep(Stage window) {
        Map<Object, Object> before = Map.copyOf(values);
        note(window);
        Look.inForce().write(values::setProperty);
        if (!before.equals(values)) {
            save();
        }
    }

    private void note(Stage window) {
        values.setProperty("maximised", String.valueOf(window.isMaximized()));
        values.setProperty("fullScreen", String.valueOf(window.isFullScreen()));
        if (!window.isMaximized() && !window.isFullScreen() && !window.isIconified()) {
            put("x", window.getX());
            put("y", window.getY());
            put("width", window.getScene().getWidth());
            put("height", window.getScene().getHeight());
            put("borderWidth", window.getWidth() - window.getScene().getWidth());
            put("borderHeight", window.getHeight() - window.getScene().getHeight());
        }
    }

    private void save() {
        try {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            values.store(text, null);
            Files.createDirectories(file.getParent());
            Disk.write(file, text.toByteArray());
        } catch (IOException | BadInputException unwritable) {
            System.err.println("snapjaw: " + unwritable.getMessage());
        }
    }

    /** The primary display comes first. */
    private static List<Rectangle2D> displays() {
        List<Rectangle2D> displays = new ArrayList<>(List.of(Screen.getPrimary().getVisualBounds()));
        Screen.getScreens().forEach(screen -> displays.add(screen.getVisualBounds()));
        return displays;
    }

    private int number(String name) {
        return Integer.parseInt(values.getProperty(name, "").strip());
    }

    private void put(String name, double value) {
        values.setProperty(name, String.valueOf(Math.round(value)));
    }
}
