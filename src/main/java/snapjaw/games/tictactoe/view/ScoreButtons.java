package snapjaw.games.tictactoe.view;

import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.scores.ScoreWindow;

/** Score, Top Score and Print, which all open the score window. */
final class ScoreButtons {
    private ScoreButtons() {}

    static List<Button> of(Arcade arcade) {
        return List.of(
                Buttons.small("tictactoe.score", FontAwesomeSolid.LIST_OL, () -> open(arcade, ScoreWindow.Page.SCORE)),
                Buttons.small("tictactoe.topScore", FontAwesomeSolid.TROPHY, () -> open(arcade, ScoreWindow.Page.TOP)),
                Buttons.small(
                        "tictactoe.print",
                        FontAwesomeSolid.PRINT,
                        () -> open(arcade, ScoreWindow.Page.SCORE).offerPrinting()));
    }

    static ScoreWindow open(Arcade arcade, ScoreWindow.Page page) {
        return ScoreWindow.open(arcade, List.of(Shelf.GAME), page);
    }
}
