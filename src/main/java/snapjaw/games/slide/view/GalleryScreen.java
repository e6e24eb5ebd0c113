package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.games.slide.view.board.Faces;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Choices;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** The game's home: one click on a picture starts it, at the size and in the mode shown below. */
public final class GalleryScreen extends Screen {
    private static final double THUMBNAIL = 150;
    private static final double STAR = 30;
    private static final Grid SAMPLE = Grid.square(4);

    private final Preferences preferences;
    private final Progress progress;

    @FXML
    private HBox left;

    @FXML
    private HBox right;

    @FXML
    private StackPane heading;

    @FXML
    private Pane pictures;

    @FXML
    private Slider columns;

    @FXML
    private Slider rows;

    @FXML
    private Label size;

    @FXML
    private Pane presets;

    @FXML
    private Pane modeButtons;

    @FXML
    private Label modeText;

    @FXML
    private Pane options;

    public GalleryScreen(Arcade arcade) {
        super(arcade, GAME);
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
                                () -> StatisticsCard.open(arcade, this, preferences.mode(), preferences.grid())));
        Album.PAINTINGS.forEach(
                painting -> hang(painting, arcade.art().view(Album.art(painting), THUMBNAIL, THUMBNAIL)));
        hang(Album.PLAIN, BoardView.finishedBoard(arcade, SAMPLE, new Faces.Plain(), THUMBNAIL));
        hang(Album.FRINGE, BoardView.finishedBoard(arcade, SAMPLE, new Faces.Fringe(), THUMBNAIL));
        pictures.getChildren()
                .add(frame(
                        "slide.picture.add",
                        arcade.art().view("slide/icons/camera", THUMBNAIL, THUMBNAIL),
                        () -> CropCard.choose(arcade, this, preferences.grid(), () -> play(Album.PHOTO))));
        offerSizes();
        offerModes();
        Preferences.OPTIONS.forEach(option -> options.getChildren().add(preferences.checkBox(option, () -> {})));
    }

    @Override
    protected void shown() {
        pictures.getChildren().getFirst().requestFocus();
        inBackground(new Shelf(arcade.store())::all, unfinished -> unfinished.forEach(this::offerToContinue));
        int pixels = Album.pixels(arcade, THUMBNAIL);
        inBackground(() -> Photo.stored(arcade.store()).map(photo -> photo.framed(SAMPLE, pixels)), this::hangPhoto);
    }

    private void offerToContinue(Attempt.Saved saved) {
        Puzzle puzzle = saved.puzzle();
        Button resume = new Button(Words.size(puzzle.grid()));
        resume.setOnAction(event -> arcade.show(SlideScreen.resume(arcade, saved)));
        resume.setAccessibleText(Text.of("slide.continue", Words.variant(puzzle.mode(), puzzle.grid())));
        resume.setTooltip(new Tooltip(resume.getAccessibleText()));
        resume.getStyleClass().add("small");
        right.getChildren().addFirst(resume);
        if (right.getChildren().size() == 1) {
            resume.setId("slide-continue");
            resume.setText(Text.of("slide.continue", resume.getText()));
            resume.getStyleClass().setAll("button", "primary");
            resume.requestFocus();
        }
    }

    private void hangPhoto(Optional<Image> photo) {
        photo.ifPresent(image -> {
            ImageView view = new ImageView(image);
            view.setFitWidth(THUMBNAIL);
            view.setFitHeight(THUMBNAIL);
            Runnable reframe = () -> CropCard.frame(
                    arcade,
                    this,
                    () -> Photo.stored(arcade.store()).orElseThrow(),
                    preferences.grid(),
                    () -> play(Album.PHOTO));
            pictures.getChildren().add(pictures.getChildren().size() - 1, frame("slide.picture.photo", view, reframe));
        });
    }

    private void hang(String picture, Node thumbnail) {
        HBox stars = new HBox();
        stars.getStyleClass().add("gallery-stars");
        for (int star = 0; star < progress.stars(picture); star++) {
            stars.getChildren().add(arcade.art().view("ui/star", STAR, STAR));
        }
        Button button = frame("slide.picture." + picture, new StackPane(thumbnail, stars), () -> play(picture));
        button.setAccessibleHelp(Text.of("ui.stars", progress.stars(picture)));
        pictures.getChildren().add(button);
    }

    private static Button frame(String nameKey, Node thumbnail, Runnable action) {
        StackPane canvas = new StackPane(thumbnail);
        canvas.getStyleClass().add("gallery-canvas");
        Button button = new Button("", new VBox(canvas, Labels.of(Text.of(nameKey), "gallery-name")));
        button.getStyleClass().setAll("gallery-frame");
        button.setId(nameKey.replace('.', '-'));
        button.setAccessibleText(Text.of(nameKey));
        button.setOnAction(event -> action.run());
        return button;
    }

    private void offerSizes() {
        setSliders(preferences.grid());
        columns.valueProperty().subscribe(this::sizeChanged);
        rows.valueProperty().subscribe(this::sizeChanged);
        size.setText(Words.size(preferences.grid()));
        for (int side : new int[] {3, 4, 5, 7}) {
            Grid square = Grid.square(side);
            Button preset = new Button(Words.size(square));
            preset.setId("size-" + side);
            preset.getStyleClass().add("small");
            preset.setOnAction(event -> setSliders(square));
            presets.getChildren().add(preset);
        }
    }

    private void setSliders(Grid grid) {
        columns.setValue(grid.width());
        rows.setValue(grid.height());
    }

    private void sizeChanged() {
        Grid grid = new Grid((int) Math.round(columns.getValue()), (int) Math.round(rows.getValue()));
        preferences.choose(grid, preferences.mode());
        size.setText(Words.size(grid));
    }

    private void offerModes() {
        Mode chosen = preferences.mode();
        List<ToggleButton> buttons = Choices.of(
                "mode", List.of(Mode.values()), chosen, mode -> Text.of("slide.mode." + mode.id()), this::choose);
        buttons.forEach(button -> button.getStyleClass().add("small"));
        modeButtons.getChildren().addAll(buttons);
        choose(chosen);
    }

    private void choose(Mode mode) {
        preferences.choose(preferences.grid(), mode);
        modeText.setText(Text.of("slide.coach." + mode.id()));
    }

    private void play(String picture) {
        arcade.show(new SlideScreen(arcade, SlideScreen.deal(preferences.mode(), preferences.grid(), picture)));
    }

    @Override
    protected void dropped(Path file) {
        CropCard.open(arcade, this, file, preferences.grid(), () -> play(Album.PHOTO));
    }
}
