package snapjaw.games.slide.view;

import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.BadInputException;
import snapjaw.files.Pictures;
import snapjaw.games.slide.model.Grid;
import snapjaw.store.Store;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Job;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** Lets the player frame a photo: drag or use the arrow keys to move the frame, and scroll or slide to size it. */
final class CropCard {

    private static final int PREVIEW_PIXELS = 1200;
    private static final double CAMERA = 130;
    private static final double KEY_STEP = 12;
    private static final double ZOOM_A_SCROLLED_UNIT = 0.004;
    private static final double ZOOM_A_KEY = 0.2;

    private record Loaded(Photo photo, Image preview) {
        static Loaded of(Photo photo) {
            return new Loaded(photo, photo.whole(PREVIEW_PIXELS));
        }
    }

    private final Screen screen;
    private final Grid grid;
    /** Every turn starts from this, so that turning costs no quality. */
    private final Photo original;

    private final StackPane mount = new StackPane();
    private final Slider zoom = new Slider(1, Crop.MAX_ZOOM, 1);
    private Photo photo;
    private CropFrame frame;
    private int quarters;
    private Job turning = Job.NONE;

    private CropCard(Screen screen, Grid grid, Loaded loaded) {
        this.screen = screen;
        this.grid = grid;
        original = loaded.photo();
        show(loaded);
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
        frame(arcade, screen, String.valueOf(file.getFileName()), () -> Photo.read(file), grid, done);
    }

    /** Frames the kept photo again. */
    static void reopen(Arcade arcade, Screen screen, Grid grid, Runnable done) {
        frame(
                arcade,
                screen,
                Words.picture(Album.PHOTO),
                () -> Photo.stored(arcade.store()).orElseThrow(),
                grid,
                done);
    }

    /** A huge photo takes seconds, so a card says what is going on, and lets the player think better of it. */
    private static void frame(
            Arcade arcade, Screen screen, String name, Supplier<Photo> source, Grid grid, Runnable done) {
        Card waiting = new Card(
                Text.of("slide.photo.frame"),
                arcade.art().view("slide/icons/camera", CAMERA, CAMERA),
                Labels.paragraph(Text.of("slide.photo.opening", name), "card-text"));
        Job reading = screen.inBackground(
                () -> {
                    try {
                        return Loaded.of(source.get());
                    } catch (BadInputException problem) {
                        Platform.runLater(waiting::close);
                        throw problem;
                    }
                },
                loaded -> {
                    waiting.close();
                    new CropCard(screen, grid, loaded).open(arcade.store(), done);
                });
        screen.open(waiting.action(Buttons.plain("slide.cancel", FontAwesomeSolid.TIMES, reading::cancel))
                .onEscape(reading::cancel));
    }

    private void show(Loaded loaded) {
        photo = loaded.photo();
        frame = new CropFrame(loaded.preview(), grid, photo.crop());
        mount.getChildren().setAll(frame.node());
        zoom.setValue(photo.crop().zoom());
    }

    private void turn() {
        int turns = ++quarters;
        turning.cancel();
        turning = screen.inBackground(() -> Loaded.of(original.turned(turns)), this::show);
    }

    private void open(Store store, Runnable done) {
        Runnable accept = () -> {
            photo.cropped(frame.crop()).keepIn(store);
            done.run();
        };
        mount.setId("crop");
        mount.setMaxWidth(StackPane.USE_PREF_SIZE);
        mount.setFocusTraversable(true);
        mount.setAccessibleText(Text.of("slide.photo.how"));
        mount.setOnKeyPressed(this::nudge);
        zoom.setBlockIncrement(ZOOM_A_KEY);
        zoom.setAccessibleText(Text.of("slide.photo.zoom"));
        zoom.valueProperty().subscribe(() -> frame.zoomTo(zoom.getValue()));
        Button turn = Buttons.small("slide.photo.turn", FontAwesomeSolid.REDO, this::turn);
        turn.setOnMouseClicked(event -> mount.requestFocus());
        HBox zooming = new HBox(
                new FontIcon(FontAwesomeSolid.SEARCH_MINUS), zoom, new FontIcon(FontAwesomeSolid.SEARCH_PLUS), turn);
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
                frame.moveBy(way.dx() * KEY_STEP, way.dy() * KEY_STEP);
            }
        });
    }
}
