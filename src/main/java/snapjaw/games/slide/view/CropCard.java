package snapjaw.games.slide.view;

import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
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

/** Lets the player frame a photo: drag or use the arrow keys to move the frame, and scroll or slide to size it. */
final class CropCard {

    private static final int PREVIEW_PIXELS = 1200;
    private static final double KEY_STEP = 12;
    private static final double ZOOM_A_SCROLLED_UNIT = 0.004;
    private static final double ZOOM_A_KEY = 0.2;

    private record Loaded(Photo photo, Image preview) {}

    private CropCard() {}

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
                    CropFrame frame =
                            new CropFrame(loaded.preview(), grid, loaded.photo().crop());
                    openOn(screen, frame, () -> {
                        loaded.photo().cropped(frame.crop()).keepIn(arcade.store());
                        done.run();
                    });
                });
    }

    private static void openOn(Screen screen, CropFrame frame, Runnable accept) {
        StackPane mount = new StackPane(frame.node());
        mount.setId("crop");
        mount.setMaxWidth(StackPane.USE_PREF_SIZE);
        mount.setFocusTraversable(true);
        mount.setAccessibleText(Text.of("slide.photo.how"));
        mount.setOnKeyPressed(event -> nudge(frame, event));
        Slider zoom = new Slider(1, Crop.MAX_ZOOM, frame.crop().zoom());
        zoom.setBlockIncrement(ZOOM_A_KEY);
        zoom.setAccessibleText(Text.of("slide.photo.zoom"));
        zoom.valueProperty().subscribe(() -> frame.zoomTo(zoom.getValue()));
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

    private static void nudge(CropFrame frame, KeyEvent event) {
        Controls.SLIDES.forEach((control, way) -> {
            if (control.defaults().contains(event.getCode())) {
                event.consume();
                frame.moveBy(way.dx() * KEY_STEP, way.dy() * KEY_STEP);
            }
        });
    }
}
