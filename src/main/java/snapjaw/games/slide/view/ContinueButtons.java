package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.view.board.BoardView;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The gallery's way back to each unfinished puzzle, which is known by its picture. */
final class ContinueButtons {
    private static final double BESIDE_WORDS = 30;
    private static final double ALONE = 45;
    private static final Grid SAMPLE = Grid.square(3);

    private ContinueButtons() {}

    /** The first is the latest: it stands at the row's end, in gold, and takes the focus. */
    static void fill(Pane row, Arcade arcade, List<Attempt.Saved> unfinished) {
        for (Attempt.Saved saved : unfinished) {
            Puzzle puzzle = saved.puzzle();
            Button button = row.getChildren().isEmpty() ? latest(arcade, puzzle) : earlier(arcade, puzzle);
            button.setOnAction(event -> arcade.show(SlideScreen.resume(arcade, saved)));
            Buttons.explained(button, Text.of("slide.continue", Words.variant(puzzle.mode(), puzzle.grid())));
            row.getChildren().addFirst(button);
        }
        if (!unfinished.isEmpty()) {
            row.getChildren().getLast().requestFocus();
        }
    }

    private static Button latest(Arcade arcade, Puzzle puzzle) {
        Button button = new Button(
                Text.of("slide.continue", Words.size(puzzle.grid())), thumbnail(arcade, puzzle, BESIDE_WORDS));
        button.setId("slide-continue");
        button.getStyleClass().add("primary");
        return button;
    }

    private static Button earlier(Arcade arcade, Puzzle puzzle) {
        Node size = Labels.of(Words.size(puzzle.grid()), "unfinished-size");
        StackPane.setAlignment(size, Pos.BOTTOM_CENTER);
        Button button = new Button("", new StackPane(thumbnail(arcade, puzzle, ALONE), size));
        button.getStyleClass().setAll("gallery-frame", "unfinished");
        return button;
    }

    private static Node thumbnail(Arcade arcade, Puzzle puzzle, double side) {
        StackPane canvas = new StackPane();
        canvas.getStyleClass().add("unfinished-canvas");
        canvas.setMinSize(side, side);
        canvas.setMaxSize(side, side);
        Album.keepPainting(
                arcade,
                canvas,
                puzzle.picture(),
                SAMPLE,
                side,
                faces -> canvas.getChildren().setAll(BoardView.finishedBoard(arcade, SAMPLE, faces, side)));
        return canvas;
    }
}
