package snapjaw.games.slide.view;

import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.files.Pictures;
import snapjaw.games.slide.model.Grid;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.Theme;

/** Lets the player frame a photo: drag or use the arrow keys to move the frame, and scroll or slide to size it. */
final class CropCard {
    private static final double MAX_WIDTH = 760;
    private static final double MAX_HEIGHT = 380;
    private static final int PREVIEW_PIXELS = 1200;
    private static final double KEY_STEP = 12;
    private static final double ZOOM_A_SCROLLED_UNIT = 0.004;
    private static final Color OUTSIDE = Color.rgb(8, 34, 26, 0.7);

    private record Loaded(Photo photo, Image preview) {}

    private final Image preview;
    private final Grid grid;
    private final Canvas canvas;
    private final Slider zoom;
    private Crop crop;
    private Point2D grabbedAt = Point2D.ZERO;

    private CropCard(Image preview, Grid grid, Crop crop) {
        this.preview = preview;
        this.grid = grid;
        this.crop = crop;
        double scale = Math.min(MAX_WIDTH / preview.getWidth(), MAX_HEIGHT / preview.getHeight());
        canvas = new Canvas(preview.getWidth() * scale, preview.getHeight() * scale);
        zoom = new Slider(1, Crop.MAX_ZOOM, crop.zoom());
    }

    /** Asks for a file. {@code done} runs once a photo has been framed and stored. */
    static void choose(Arcade arcade, Screen screen, Grid grid, Runnable done) {
        FileDialogs.open(
                        arcade.window(),
                        Text.of("slide.photo.choose"),
                        new ExtensionFilter(Text.of("slide.photo.pictures"), Pictures.PATTERNS),
                        new ExtensionFilter(Text.of("slide.photo.anyFile"), "*"))
                .ifPresent(file -> open(arcade, screen, file, grid, done));
    }

    static void open(Arcade arcade, Screen screen, Path file, Grid grid, Runnable done) {
        arcade.toast(Text.of("slide.photo.opening", file.getFileName()));
        frame(arcade, screen, () -> Photo.read(file), grid, done);
    }

    static void frame(Arcade arcade, Screen screen, Supplier<Photo> source, Grid grid, Runnable done) {
        screen.inBackground(
                () -> {
                    Photo photo = source.get();
                    return new Loaded(photo, photo.whole(PREVIEW_PIXELS));
                },
                loaded -> {
                    CropCard editor =
                            new CropCard(loaded.preview(), grid, loaded.photo().crop());
                    editor.openOn(screen, () -> {
                        loaded.photo().cropped(editor.crop).keepIn(arcade.store());
                        done.run();
                    });
                });
    }

    private void openOn(Screen screen, Runnable accept) {
        StackPane mount = new StackPane(canvas);
        mount.setId("crop");
        mount.setMaxWidth(StackPane.USE_PREF_SIZE);
        mount.setFocusTraversable(true);
        mount.setAccessibleText(Text.of("slide.photo.how"));
        mount.setOnKeyPressed(this::nudge);
        canvas.setOnMousePressed(event -> {
            Point2D at = new Point2D(event.getX(), event.getY());
            grabbedAt = window().contains(at) ? at.subtract(centre()) : Point2D.ZERO;
            centreOn(at.subtract(grabbedAt));
        });
        canvas.setOnMouseDragged(event -> centreOn(new Point2D(event.getX(), event.getY()).subtract(grabbedAt)));

        zoom.setBlockIncrement(0.2);
        zoom.setAccessibleText(Text.of("slide.photo.zoom"));
        zoom.valueProperty().subscribe(value -> centreOn(centre()));
        HBox zooming =
                new HBox(new FontIcon(FontAwesomeSolid.SEARCH_MINUS), zoom, new FontIcon(FontAwesomeSolid.SEARCH_PLUS));
        zooming.getStyleClass().add("zooming");
        Card card = new Card(
                        Text.of("slide.photo.frame"), mount, zooming, Labels.of(Text.of("slide.photo.how"), "caption"))
                .action(Buttons.plain("slide.cancel", FontAwesomeSolid.TIMES, () -> {}))
                .action(Buttons.primary("slide.photo.play", FontAwesomeSolid.PLAY, accept))
                .onKey(KeyCode.ENTER, accept);
        card.layer().setOnScroll(event -> zoom.adjustValue(zoom.getValue() + event.getDeltaY() * ZOOM_A_SCROLLED_UNIT));
        screen.open(card);
        mount.requestFocus();
    }

    private void nudge(KeyEvent event) {
        Controls.SLIDES.forEach((control, way) -> {
            if (control.defaults().contains(event.getCode())) {
                event.consume();
                centreOn(centre().add(way.dx() * KEY_STEP, way.dy() * KEY_STEP));
            }
        });
    }

    private Rectangle2D window() {
        return crop.window(canvas.getWidth(), canvas.getHeight(), grid);
    }

    private Point2D centre() {
        Rectangle2D window = window();
        return new Point2D(window.getMinX() + window.getWidth() / 2, window.getMinY() + window.getHeight() / 2);
    }

    private void centreOn(Point2D point) {
        crop = new Crop(
                Crop.FORMAT, point.getX() / canvas.getWidth(), point.getY() / canvas.getHeight(), zoom.getValue());
        draw(canvas.getGraphicsContext2D(), window());
    }

    private void draw(GraphicsContext g, Rectangle2D frame) {
        double width = canvas.getWidth();
        double height = canvas.getHeight();
        g.drawImage(preview, 0, 0, width, height);
        g.setFill(OUTSIDE);
        g.fillRect(0, 0, width, height);
        double scale = preview.getWidth() / width;
        double left = frame.getMinX();
        double top = frame.getMinY();
        double across = frame.getWidth();
        double down = frame.getHeight();
        g.drawImage(preview, left * scale, top * scale, across * scale, down * scale, left, top, across, down);
        g.setStroke(Theme.CREAM);
        g.setLineWidth(1);
        double cell = across / grid.width();
        for (int column = 1; column < grid.width(); column++) {
            g.strokeLine(left + column * cell, top, left + column * cell, frame.getMaxY());
        }
        for (int row = 1; row < grid.height(); row++) {
            g.strokeLine(left, top + row * cell, frame.getMaxX(), top + row * cell);
        }
        g.setStroke(Theme.GOLD);
        g.setLineWidth(4);
        g.strokeRoundRect(left + 2, top + 2, across - 4, down - 4, 8, 8);
    }
}
