package snapjaw.ui;

import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Keeps a window on a display, although the displays may have changed since it was last open. */
public final class Placement {
    /** More than any window's border and title bar. */
    private static final double SLACK = 64;

    private Placement() {}

    /**
     * Call this just after showing a window. On Linux, JavaFX may hear of the window at the display's corner before the
     * window manager has placed it, and then moves it there.
     */
    public static void hold(Stage window) {
        Point2D asked = new Point2D(window.getX(), window.getY());
        FirstFrame.then(() -> {
            boolean floating = !window.isMaximized() && !window.isFullScreen();
            // On a small display the corner is within the slack, but the title bar is then cut off.
            boolean offScreen = Screen.getScreens().stream()
                    .noneMatch(display -> display.getVisualBounds().contains(window.getX(), window.getY()));
            if (floating && (offScreen || asked.distance(window.getX(), window.getY()) > SLACK)) {
                window.setX(asked.getX());
                window.setY(asked.getY());
            }
        });
    }

    /** Moves and shrinks a frame until it lies within the display that shows most of it, or else the first. */
    public static Rectangle2D within(List<Rectangle2D> displays, Rectangle2D frame) {
        Rectangle2D display = displays.stream()
                .max(Comparator.comparingDouble(area -> overlap(area, frame)))
                .orElseThrow();
        double width = Math.min(frame.getWidth(), display.getWidth());
        double height = Math.min(frame.getHeight(), display.getHeight());
        return new Rectangle2D(
                Math.max(display.getMinX(), Math.min(frame.getMinX(), display.getMaxX() - width)),
                Math.max(display.getMinY(), Math.min(frame.getMinY(), display.getMaxY() - height)),
                width,
                height);
    }

    private static double overlap(Rectangle2D a, Rectangle2D b) {
        return Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()))
                * Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()));
    }
}
