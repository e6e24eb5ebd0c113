package snapjaw.games.tictactoe.view;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Settings;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Look;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** The panels and the row of buttons round the arena. */
final class Desk {
    /** What Show Help shows: the rules in words, and a winning line of pieces. */
    record Lesson(String words, String piece, int line) {}

    private static final Switch HELP = new Switch("tictactoe.help", true);

    private static final double EXAMPLE_PIECE = 34;

    private final Art art;
    private final Settings settings;
    private final Switch movesShown;
    private final Parent root;
    private final MoveList moveList;
    private final Button helpButton;
    private List<Node> coaching = List.of();
    private List<Node> rules = List.of();
    private List<Node> summary = List.of();
    private @Nullable Lesson lesson;

    @FXML
    private VBox notes;

    @FXML
    private VBox brief;

    @FXML
    private VBox movesPanel;

    @FXML
    private ListView<MoveList.Row> moves;

    @FXML
    private HBox leftButtons;

    @FXML
    private HBox tools;

    @FXML
    private HBox rightButtons;

    Desk(Arcade arcade, Screen screen, Switch movesShown, Runnable switchTheme) {
        this.movesShown = movesShown;
        art = arcade.art();
        settings = arcade.store().settings();
        root = screen.loadFxml("desk", this);
        moveList = new MoveList(art, moves);
        // A click in the list must not take the arrow keys from the board.
        moves.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                root.requestFocus();
            }
        });
        helpButton = tool("tictactoe.help.show", FontAwesomeSolid.BOOK_OPEN, this::toggleHelp);
        leftButtons.getChildren().addAll(helpButton, tool("tictactoe.theme", FontAwesomeSolid.PALETTE, switchTheme));
        ScoreButtons.of(arcade).forEach(button -> rightButtons.getChildren().add(unfocusable(button)));
        movesPanel.setVisible(movesShown.isOn(settings));
        showNotes();
    }

    /** A button that leaves the keyboard to the board. Each has a key of its own. */
    static Button tool(String textKey, Ikon icon, Runnable action) {
        return unfocusable(Buttons.small(textKey, icon, action));
    }

    private static Button unfocusable(Button button) {
        button.setFocusTraversable(false);
        return button;
    }

    Parent node() {
        return root;
    }

    MoveList moves() {
        return moveList;
    }

    /** Fills the row under the board. The keyboard goes to its primary button or, with none, to the board. */
    void offer(List<? extends Node> buttons) {
        if (!tools.getChildren().equals(buttons)) {
            tools.getChildren().setAll(buttons);
            focus();
        }
    }

    void focus() {
        Node primary = tools.lookup(".primary");
        (primary == null ? root : primary).requestFocus();
    }

    void setRules(Lesson wanted) {
        // New pictures load in the background, so making them for every move would blink.
        if (wanted.equals(lesson)) {
            return;
        }
        lesson = wanted;
        HBox example = new HBox();
        example.getStyleClass().add("example");
        for (int i = 0; i < wanted.line(); i++) {
            example.getChildren().add(art.view(wanted.piece(), EXAMPLE_PIECE, EXAMPLE_PIECE));
        }
        // Larger text needs the whole panel.
        example.setVisible(Look.inForce().textPercent() == Look.USUAL.textPercent());
        example.setManaged(example.isVisible());
        rules = List.of(
                Labels.of(Text.of("tictactoe.rules"), "panel-title"),
                example,
                Labels.of(wanted.words(), "panel-text", "rules"));
        showNotes();
    }

    /** Puts the coach's legend or chart in place of the rules; with no nodes, takes it away. */
    void coach(List<Node> nodes) {
        coaching = nodes;
        showNotes();
    }

    /** Puts a finished game's figures in place of the rules; with no nodes, takes them away. */
    void sumUp(List<Node> nodes) {
        summary = nodes;
        showNotes();
    }

    /** Fills the panel that takes the move list's place while that is hidden. */
    void brief(List<Node> nodes) {
        brief.getChildren().setAll(nodes);
        brief.visibleProperty().bind(movesPanel.visibleProperty().not());
    }

    void toggleHelp() {
        HELP.flip(settings);
        showNotes();
    }

    void toggleMoves() {
        movesShown.flip(settings);
        movesPanel.setVisible(movesShown.isOn(settings));
    }

    private boolean helpWanted() {
        return HELP.isOn(settings);
    }

    private void showNotes() {
        List<Node> help = summary.isEmpty() ? rules : summary;
        notes.getChildren().setAll(coaching.isEmpty() ? help : coaching);
        notes.setVisible(helpWanted() || !coaching.isEmpty());
        helpButton.setText(Text.of(helpWanted() ? "tictactoe.help.hide" : "tictactoe.help.show"));
        helpButton.setDisable(!coaching.isEmpty());
    }
}
