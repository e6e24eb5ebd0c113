package snapjaw.games.tictactoe.view;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.tictactoe.model.Variant;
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
    private static final String HELP_SETTING = "tictactoe.help";
    private static final String MOVES_SETTING = "tictactoe.moves";

    private static final double EXAMPLE_PIECE = 34;

    private final Art art;
    private final Settings settings;
    private final Parent root;
    private final MoveList moveList;
    private final Button helpButton;
    private List<Node> coaching = List.of();
    private List<Node> rules = List.of();
    private List<Node> summary = List.of();

    @FXML
    private VBox notes;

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

    Desk(Arcade arcade, Screen screen, Variant variant, Runnable switchTheme) {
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
        movesPanel.setVisible(settings.flag(MOVES_SETTING, !variant.equals(Variant.CLASSIC)));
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

    /** What Show Help shows: a winning line of pieces, and the rules in words. */
    void setRules(String words, String piece, int line) {
        HBox example = new HBox();
        example.getStyleClass().add("example");
        for (int i = 0; i < line; i++) {
            example.getChildren().add(art.view(piece, EXAMPLE_PIECE, EXAMPLE_PIECE));
        }
        // Larger text needs the whole panel.
        example.setVisible(Look.inForce().textPercent() == Look.USUAL.textPercent());
        example.setManaged(example.isVisible());
        rules = List.of(
                Labels.of(Text.of("tictactoe.rules"), "panel-title"), example, Labels.of(words, "panel-text", "rules"));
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

    void toggleHelp() {
        settings.put(HELP_SETTING, !helpWanted());
        showNotes();
    }

    void toggleMoves() {
        movesPanel.setVisible(!movesPanel.isVisible());
        settings.put(MOVES_SETTING, movesPanel.isVisible());
    }

    private boolean helpWanted() {
        return settings.flag(HELP_SETTING, true);
    }

    private void showNotes() {
        List<Node> help = summary.isEmpty() ? rules : summary;
        notes.getChildren().setAll(coaching.isEmpty() ? help : coaching);
        notes.setVisible(helpWanted() || !coaching.isEmpty());
        helpButton.setText(Text.of(helpWanted() ? "tictactoe.help.hide" : "tictactoe.help.show"));
        helpButton.setDisable(!coaching.isEmpty());
    }
}
