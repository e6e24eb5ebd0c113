package snapjaw.games.slide.view;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.ParallelTransition;
import javafx.animation.TranslateTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Times;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.art.Ease;

/** The controller of {@code play.fxml}: the panels on either side of the board. */
final class Dashboard {

    /** How far left the finished picture goes. The result card's place in {@code slide.css} matches it. */
    private static final double ASIDE = 290;

    private static final Duration STEPPING_ASIDE = Duration.millis(300);

    /** What the buttons do. */
    interface Actions {
        void undo();

        void redo();

        void hint();

        void solve();

        void toggleGuide();

        void shuffle();

        void showStatistics();

        void copyScramble();

        void copyMoves();

        void paste();
    }

    private final Node root;
    private final StarMeter stars;
    private final Label pace = Labels.of(Words.NOTHING, "value");
    private final Button undo;
    private final Button redo;
    private final Button solve;
    private final Button shuffle;
    private final ToggleButton guide = Buttons.toggle("slide.guide", FontAwesomeSolid.ROUTE);
    private Animation presenting = new ParallelTransition();

    @FXML
    private Node left;

    @FXML
    private Node right;

    @FXML
    private StackPane boardHolder;

    @FXML
    private StackPane frogHolder;

    @FXML
    private Label plaque;

    @FXML
    private StackPane goal;

    @FXML
    private ProgressBar homeBar;

    @FXML
    private Label home;

    @FXML
    private Pane score;

    @FXML
    private Label time;

    @FXML
    private Label moves;

    @FXML
    private Label par;

    @FXML
    private Pane stepping;

    @FXML
    private Pane coaching;

    @FXML
    private Pane figures;

    @FXML
    private Pane tools;

    Dashboard(Arcade arcade, Screen screen, Node board, Node smallPicture, Node frog, Actions actions) {
        root = screen.loadFxml("play", this);
        boardHolder.getChildren().add(board);
        goal.getChildren().add(smallPicture);
        frogHolder.getChildren().add(frog);
        stars = new StarMeter(arcade.art());
        score.getChildren().add(stars.node());
        undo = Buttons.round("slide.undo", FontAwesomeSolid.REPLY, actions::undo);
        redo = Buttons.round("slide.redo", FontAwesomeSolid.SHARE, actions::redo);
        solve = Buttons.small("slide.solve", FontAwesomeSolid.MAGIC, actions::solve);
        shuffle = Buttons.hud("slide.shuffle", FontAwesomeSolid.RANDOM, actions::shuffle);
        guide.getStyleClass().add("small");
        guide.setOnAction(event -> actions.toggleGuide());
        fill(stepping, undo, Buttons.plain("slide.hint", FontAwesomeSolid.LIGHTBULB, actions::hint), redo);
        fill(coaching, guide, solve);
        fill(
                tools,
                Buttons.round("slide.statistics", FontAwesomeSolid.CHART_LINE, actions::showStatistics),
                Buttons.round("slide.copyScramble", FontAwesomeSolid.COPY, actions::copyScramble),
                Buttons.round("slide.copyMoves", FontAwesomeSolid.SHOE_PRINTS, actions::copyMoves),
                Buttons.round("slide.paste", FontAwesomeSolid.PASTE, actions::paste));
        show(Progress.Records.NONE);
    }

    /** A press on any of these buttons leaves the keys with the game. */
    private static void fill(Pane row, ButtonBase... buttons) {
        for (ButtonBase button : buttons) {
            button.setFocusTraversable(false);
            HBox.setHgrow(button, Priority.ALWAYS);
            row.getChildren().add(button);
        }
    }

    Node node() {
        return root;
    }

    /** Lets other nodes, such as the HUD, fade with the panels. */
    void fadeWithPanels(Node... nodes) {
        for (Node node : nodes) {
            node.opacityProperty().bind(left.opacityProperty());
        }
    }

    /** It belongs in the HUD, beside Retry. */
    Button shuffleButton() {
        return shuffle;
    }

    void whileGoalIsHeld(Consumer<Boolean> peek) {
        goal.pressedProperty().subscribe((before, held) -> peek.accept(held));
    }

    void name(String picture) {
        plaque.setText(Words.picture(picture));
    }

    /** Runs every frame; a label that is given the text it has does nothing. */
    void show(Attempt attempt, long millis, Optional<Par> known, boolean demonstrating) {
        time.setText(Words.time(millis));
        moves.setText(String.valueOf(attempt.slides()));
        pace.setText(Words.pace(attempt.slides(), millis));
        par.setText(known.map(Par::text).orElse("…"));
        stars.show(attempt, known);
        shuffle.setVisible(!attempt.isDaily());
        undo.setDisable(!attempt.canUndo());
        redo.setDisable(!attempt.canRedo());
        solve.setText(Text.of(demonstrating ? "slide.stop" : "slide.solve"));
    }

    /** Under a blindfold, the count would give the tiles away. */
    void showTilesHome(Board board, boolean blindfolded) {
        int tiles = board.grid().cells() - 1;
        homeBar.setProgress(blindfolded ? 0 : (double) board.tilesHome() / tiles);
        home.setText(Text.of("slide.home", blindfolded ? "?" : board.tilesHome(), tiles));
    }

    void showGuiding(boolean guiding) {
        guide.setSelected(guiding);
    }

    /** A figure gets its row once there are enough solves for it. */
    void show(Progress.Records records) {
        figures.getChildren().setAll(figure(Text.of("slide.pace"), pace));
        addTime("best", Text.of("slide.best"), records.quickest());
        for (int count : Times.AVERAGES) {
            addTime("average" + count, Words.average(count), records.times().latestAverage(count));
        }
    }

    private void addTime(String id, String caption, OptionalLong millis) {
        if (millis.isPresent()) {
            Label value = Labels.of(Words.time(millis), "value");
            value.setId(id);
            figures.getChildren().add(figure(caption, value));
        }
    }

    private static Node figure(String caption, Label value) {
        Label name = new Label(caption);
        name.setMaxWidth(Double.MAX_VALUE);
        value.setMinWidth(Label.USE_PREF_SIZE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox row = new HBox(name, value);
        row.getStyleClass().add("figure");
        return row;
    }

    /** Clears the panels away and moves the finished picture aside, so that the result card hides none of it. */
    Animation presentPicture() {
        plaque.setVisible(true);
        TranslateTransition slide = new TranslateTransition(STEPPING_ASIDE, boardHolder);
        slide.setToX(-ASIDE);
        slide.setInterpolator(Ease.SMOOTH);
        double fading = STEPPING_ASIDE.toMillis() / 2;
        presenting = new ParallelTransition(slide, Motion.fade(left, 0, fading), Motion.fade(right, 0, fading));
        return presenting;
    }

    /** Undoes {@link #presentPicture} at once. */
    void restore() {
        presenting.stop();
        plaque.setVisible(false);
        boardHolder.setTranslateX(0);
        left.setOpacity(1);
        right.setOpacity(1);
    }
}
