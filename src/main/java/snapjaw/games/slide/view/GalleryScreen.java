package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Choices;
import snapjaw.ui.Job;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.HelpCard;

/** The game's home: one click on a picture starts it, at the size and in the mode shown below. */
public final class GalleryScreen extends Screen {
    private static final String FRAME_ID = "slide-picture-";
    private static final double THUMBNAIL = 150;
    private static final double STAR = 28;
    private static final double FADE_MILLIS = 140;
    private static final double MODE_ICON = 44;
    private static final Grid SAMPLE = Grid.square(4);
    private static final List<Grid> USUAL_SIZES =
            Stream.of(3, 4, 5, 7).map(Grid::square).toList();
    private static final Map<Mode, String> MODE_ICONS =
            Map.of(Mode.CLASSIC, "order", Mode.GENTLE, "gentle", Mode.RELAY, "baton", Mode.BLIND, "blindfold");

    private final String focused;
    private final Preferences preferences;
    private final Progress progress;
    private final Map<String, StackPane> canvases = new LinkedHashMap<>();
    private final StackPane photoCanvas = new StackPane();
    private final Map<Grid, ToggleButton> sizeButtons = new HashMap<>();
    private final ToggleButton otherSize = Buttons.toggle("slide.otherSize", FontAwesomeSolid.SLIDERS_H);
    private Job readingBest = Job.NONE;

    @FXML
    private HBox left;

    @FXML
    private HBox right;

    @FXML
    private StackPane heading;

    @FXML
    private Pane pictures;

    @FXML
    private Pane sizes;

    @FXML
    private Pane modes;

    @FXML
    private Label setup;

    @FXML
    private Label best;

    public GalleryScreen(Arcade arcade) {
        this(arcade, Album.PAINTINGS.getFirst());
    }

    private GalleryScreen(Arcade arcade, String focused) {
        super(arcade, GAME);
        this.focused = focused;
        preferences = new Preferences(arcade.store().settings());
        progress = new Progress(arcade.store());
        setBackdrop(SlideView.BACKDROP);
        content.getChildren().add(loadFxml("gallery", this));
        heading.getChildren().add(Labels.outlined(Text.of("slide.title"), 48));
        left.getChildren()
                .addAll(
                        Buttons.round("ui.lobby", FontAwesomeSolid.HOME, arcade::showLobby),
                        Buttons.round(
                                "slide.statistics",
                                FontAwesomeSolid.CHART_LINE,
                                () -> StatisticsCard.open(arcade, this, preferences.mode(), preferences.grid())),
                        Buttons.round(
                                "slide.options",
                                FontAwesomeSolid.COG,
                                () -> open(OptionsCard.of(preferences, () -> {}))),
                        Buttons.round("ui.help", FontAwesomeSolid.QUESTION, this::showHelp));
        Album.PAINTINGS.forEach(painting -> canvases.put(painting, new StackPane()));
        canvases.forEach(this::hang);
        hang(Album.PLAIN, sample(new Faces.Plain()));
        hang(Album.FRINGE, sample(new Faces.Fringe()));
        if (Photo.isKept(arcade.store())) {
            pictures.getChildren().add(starred(Album.PHOTO, photoCanvas, this::reframePhoto));
        }
        pictures.getChildren()
                .add(frame(
                        "add",
                        new StackPane(arcade.art().view("slide/icons/camera", THUMBNAIL, THUMBNAIL)),
                        () -> CropCard.choose(arcade, this, preferences.grid(), () -> play(Album.PHOTO))));
        offerSizes();
        offerModes();
        best.managedProperty().bind(best.visibleProperty());
    }

    /** Leaves an attempt for the place that it was started from. */
    static void returnFrom(Arcade arcade, Attempt attempt) {
        if (attempt.isDaily()) {
            arcade.showDailies();
        } else {
            arcade.show(new GalleryScreen(arcade, attempt.puzzle().picture()));
        }
    }

    @Override
    protected void shown() {
        pictures.getChildren().stream()
                .filter(frame -> frame.getId().equals(FRAME_ID + focused))
                .findFirst()
                .orElse(pictures.getChildren().getFirst())
                .requestFocus();
        showChoice();
        canvases.forEach(this::paint);
        inBackground(new Shelf(arcade.store())::all, unfinished -> ContinueButtons.fill(right, arcade, unfinished));
        paintPhoto();
    }

    /** The paintings take longer to draw than all else, so the gallery opens first and each fades in when it is ready. */
    private void paint(String painting, StackPane canvas) {
        ImageView view = arcade.art().view(Album.art(painting), THUMBNAIL, THUMBNAIL);
        view.setOpacity(view.getImage() == null ? 0 : 1);
        view.imageProperty().subscribe((before, image) -> animate(Motion.fade(view, 1, FADE_MILLIS)));
        canvas.getChildren().addFirst(view);
    }

    private void paintPhoto() {
        int pixels = Album.pixels(arcade, THUMBNAIL);
        inBackground(() -> Photo.stored(arcade.store()).map(photo -> photo.framed(SAMPLE, pixels)), image -> {
            ImageView view = new ImageView(image.orElse(null));
            view.setFitWidth(THUMBNAIL);
            view.setFitHeight(THUMBNAIL);
            photoCanvas.getChildren().addFirst(view);
        });
    }

    private void reframePhoto() {
        CropCard.reopen(arcade, this, preferences.grid(), () -> play(Album.PHOTO));
    }

    private StackPane sample(Faces faces) {
        return new StackPane(BoardView.finishedBoard(arcade, SAMPLE, faces, THUMBNAIL));
    }

    private void hang(String picture, StackPane canvas) {
        pictures.getChildren().add(starred(picture, canvas, () -> play(picture)));
    }

    private Button starred(String picture, StackPane canvas, Runnable action) {
        int earned = progress.stars(picture);
        HBox stars = new HBox();
        stars.getStyleClass().add("gallery-stars");
        for (int star = 0; star < Attempt.MOST_STARS; star++) {
            stars.getChildren().add(arcade.art().view(star < earned ? "ui/star" : "ui/star-empty", STAR, STAR));
        }
        canvas.getChildren().add(stars);
        Button button = frame(picture, canvas, action);
        button.setAccessibleHelp(Text.of("ui.stars", earned));
        return button;
    }

    private static Button frame(String picture, StackPane canvas, Runnable action) {
        canvas.getStyleClass().add("gallery-canvas");
        Button button = new Button("", new VBox(canvas, Labels.of(Words.picture(picture), "gallery-name")));
        button.getStyleClass().setAll("gallery-frame");
        button.setId(FRAME_ID + picture);
        button.setAccessibleText(Words.picture(picture));
        button.setOnAction(event -> action.run());
        return button;
    }

    private void offerSizes() {
        for (Grid grid : USUAL_SIZES) {
            ToggleButton button = new ToggleButton(Words.size(grid));
            button.setId("size-" + grid.width());
            button.setOnAction(event -> choose(grid, preferences.mode()));
            sizeButtons.put(grid, button);
            sizes.getChildren().add(button);
        }
        otherSize.setOnAction(event -> {
            showChoice();
            SizeCard.open(arcade, this, preferences.grid(), grid -> choose(grid, preferences.mode()));
        });
        sizes.getChildren().add(otherSize);
    }

    private void offerModes() {
        List<ToggleButton> buttons = Choices.of(
                "mode",
                List.of(Mode.values()),
                preferences.mode(),
                Words::mode,
                mode -> choose(preferences.grid(), mode));
        MODE_ICONS.forEach((mode, icon) ->
                buttons.get(mode.ordinal()).setGraphic(arcade.art().view("slide/icons/" + icon, MODE_ICON, MODE_ICON)));
        modes.getChildren().addAll(buttons);
    }

    private void choose(Grid grid, Mode mode) {
        preferences.choose(grid, mode);
        showChoice();
    }

    private void showChoice() {
        Grid chosen = preferences.grid();
        sizeButtons.forEach((grid, button) -> button.setSelected(grid.equals(chosen)));
        otherSize.setSelected(!sizeButtons.containsKey(chosen));
        otherSize.setText(otherSize.isSelected() ? Words.size(chosen) : Text.of("slide.otherSize"));
        setup.setText(Text.of(
                "slide.setup",
                chosen.cells() - 1,
                Text.of("slide.coach." + preferences.mode().id())));
        showBest(preferences.mode().level(chosen));
    }

    private void showBest(String level) {
        readingBest.cancel();
        readingBest = inBackground(() -> arcade.store().results().best(GAME, level), found -> {
            best.setText(Text.of("slide.figure", Text.of("slide.best"), Words.time(found.millis())));
            best.setVisible(found.millis() > 0);
        });
    }

    private void showHelp() {
        open(HelpCard.of(arcade, Controls.HELP));
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.F1) {
            event.consume();
            showHelp();
        }
    }

    private void play(String picture) {
        arcade.show(SlideScreen.dealing(arcade, preferences.mode(), preferences.grid(), picture));
    }

    @Override
    protected void dropped(Path file) {
        CropCard.open(arcade, this, file, preferences.grid(), () -> play(Album.PHOTO));
    }
}
