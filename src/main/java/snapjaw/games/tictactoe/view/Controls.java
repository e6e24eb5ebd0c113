package snapjaw.games.tictactoe.view;

import java.util.List;
import javafx.scene.input.KeyCode;
import snapjaw.games.tictactoe.bout.Family;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;

/** The keys at the board, and the help card that lists them. */
public final class Controls {
    static final Control LEFT = Control.of("tictactoe.key.left", KeyCode.LEFT);
    static final Control RIGHT = Control.of("tictactoe.key.right", KeyCode.RIGHT);
    static final Control UP = Control.of("tictactoe.key.up", KeyCode.UP);
    static final Control DOWN = Control.of("tictactoe.key.down", KeyCode.DOWN);
    static final Control PLACE = Control.of("tictactoe.key.place", KeyCode.SPACE, KeyCode.ENTER);
    static final Control UNDO = Control.of("tictactoe.key.undo", KeyCode.Z, KeyCode.BACK_SPACE);
    static final Control REDO = Control.of("tictactoe.key.redo", KeyCode.Y);
    static final Control HINT = Control.of("tictactoe.key.hint", KeyCode.H);
    static final Control ODDS = Control.of("tictactoe.key.odds", KeyCode.O);
    static final Control THEME = Control.of("tictactoe.key.theme", KeyCode.T);
    static final Control NOTES = Control.of("tictactoe.key.notes", KeyCode.I);
    static final Control MOVES = Control.of("tictactoe.key.moves", KeyCode.L);
    static final Control NUMBERS = Control.of("tictactoe.key.numbers", KeyCode.N);
    static final Control SCORE = Control.of("tictactoe.key.score", KeyCode.S);

    public static final List<Control> ALL =
            List.of(LEFT, RIGHT, UP, DOWN, PLACE, UNDO, REDO, HINT, ODDS, THEME, NOTES, MOVES, NUMBERS, SCORE);

    private Controls() {}

    static Help help(Variant variant) {
        Family family = Family.of(variant);
        return new Help(
                List.of(
                        new Help.Tip(family.picture(), "tictactoe.tip." + family.id()),
                        new Help.Tip("tictactoe/marks/hint", "tictactoe.tip.hint"),
                        new Help.Tip("tictactoe/marks/win", "tictactoe.tip.odds"),
                        new Help.Tip("tictactoe/marks/cursor", "tictactoe.tip.keys")),
                ALL);
    }

    static Help puzzleHelp(Variant variant) {
        return new Help(
                List.of(
                        new Help.Tip(Family.of(variant).picture(), "tictactoe.tip.puzzle"),
                        new Help.Tip("ui/star", "tictactoe.tip.stars"),
                        new Help.Tip("tictactoe/marks/hint", "tictactoe.tip.stuck")),
                List.of(LEFT, RIGHT, UP, DOWN, PLACE, HINT, THEME, NOTES, MOVES, NUMBERS));
    }
}
