package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import snapjaw.games.tictactoe.bout.Slips;
import snapjaw.games.tictactoe.model.Puzzle;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** The panel beside a puzzle: its task, a piece for each move in hand, and the stars that can still be won. */
final class PuzzleBrief {
    private static final double PICTURE = 42;
    private static final String STAR = "ui/star";
    private static final PseudoClass SPENT = PseudoClass.getPseudoClass("spent");

    private final Label task;
    private final List<ArtView> hand;
    private final List<ArtView> stars;
    private final Label tries = Labels.of("", "panel-text", "centred");

    PuzzleBrief(Art art, Puzzle puzzle, String piece) {
        String grade = Text.of("tictactoe.grade." + puzzle.grade());
        task = Labels.of(Text.of("tictactoe.puzzle.task", puzzle.moves(), grade), "panel-title");
        hand = copies(art, piece, puzzle.moves());
        stars = copies(art, STAR, Slips.MOST_STARS);
    }

    private static List<ArtView> copies(Art art, String picture, int count) {
        return Stream.generate(() -> art.view(picture, PICTURE, PICTURE))
                .limit(count)
                .toList();
    }

    List<Node> nodes() {
        return List.of(task, row(hand), row(stars), tries);
    }

    private static HBox row(List<ArtView> pictures) {
        HBox row = new HBox(pictures.toArray(Node[]::new));
        row.getStyleClass().add("example");
        return row;
    }

    void show(String piece, int movesLeft, Slips slips) {
        for (int i = 0; i < hand.size(); i++) {
            hand.get(i).show(piece);
            hand.get(i).pseudoClassStateChanged(SPENT, i >= movesLeft);
        }
        for (int i = 0; i < stars.size(); i++) {
            stars.get(i).show(i < slips.stars() ? STAR : "ui/star-empty");
        }
        tries.setText(Text.of("tictactoe.puzzle.tries", slips.count()));
    }
}
