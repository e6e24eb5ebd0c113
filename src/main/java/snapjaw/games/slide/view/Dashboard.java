package snapjaw.games.slide.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.model.Times;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.ui.Arcade;
import snapjaw.ui.Text;

/** The controller of {@code play.fxml}: the panels on either side of the board. */
final class Dashboard {
    private static final double GOAL_SIDE = 120;

    @FXML
    StackPane boardHolder;

    @FXML
    StackPane frogHolder;

    @FXML
    private Node root;

    @FXML
    private StackPane goal;

    @FXML
    private Label time;

    @FXML
    private Label moves;

    @FXML
    private Label pace;

    @FXML
    private Label par;

    @FXML
    private Label best;

    @FXML
    private Label average5;

    @FXML
    private Label average12;

    @FXML
    private Label average100;

    @FXML
    private Button shuffle;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private Button solve;

    /** Gives the button with this id its action. Its press leaves the keys with the game. */
    void on(String id, Runnable action) {
        button(id).setFocusTraversable(false);
        button(id).setOnAction(event -> action.run());
    }

    private Button button(String id) {
        return (Button) root.lookup("#" + id);
    }

    void whileGoalIsHeld(Consumer<Boolean> peek) {
        goal.pressedProperty().subscribe((before, held) -> peek.accept(held));
    }

    void showGoal(Arcade arcade, Puzzle puzzle) {
        Album.keepPainting(
                arcade,
                goal,
                puzzle.picture(),
                puzzle.grid(),
                GOAL_SIDE,
                faces -> goal.getChildren().setAll(BoardView.finishedBoard(arcade, puzzle.grid(), faces, GOAL_SIDE)));
    }

    /** Runs every frame; a label that is given the text it has does nothing. */
    void show(Attempt attempt, long millis, Optional<Par> known, boolean demonstrating) {
        time.setText(Words.time(millis));
        moves.setText(String.valueOf(attempt.slides()));
        pace.setText(Words.pace(attempt.slides(), millis));
        par.setText(known.map(Par::text).orElse("…"));
        shuffle.setDisable(attempt.isDaily());
        undo.setDisable(!attempt.canUndo());
        redo.setDisable(!attempt.canRedo());
        solve.setText(Text.of(demonstrating ? "slide.stop" : "slide.solve"));
    }

    void show(Progress.Records records) {
        long quickest = records.best().millis();
        best.setText(Words.time(quickest == 0 ? OptionalLong.empty() : OptionalLong.of(quickest)));
        List<Label> averages = List.of(average5, average12, average100);
        for (int i = 0; i < averages.size(); i++) {
            averages.get(i).setText(Words.time(records.times().latestAverage(Times.AVERAGES.get(i))));
        }
    }
}
