package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.store.Result;
import snapjaw.ui.WindowTest;

/** What the sliding puzzle's window tests share. */
abstract class SlideWindowTest extends WindowTest {
    static final String TWO_FROM_HOME = "1 2 3/4 5 6/0 7 8";

    SlideScreen play(Mode mode, String scrambles, String picture) {
        Puzzle puzzle = Puzzle.of(mode, BoardParser.parseAll(scrambles), picture);
        return show(host -> new SlideScreen(host, new Attempt(puzzle, mode.level(puzzle.grid()))));
    }

    SlideScreen play(String scramble) {
        return play(Mode.CLASSIC, scramble, Album.PLAIN);
    }

    static Board board(SlideScreen screen) {
        return read(() -> screen.attempt().board());
    }

    void awaitBoard(SlideScreen screen, String board) {
        await(() -> screen.attempt().board().toString().equals(board));
    }

    /** Where a cell's middle is on the screen. */
    Point2D cell(SlideScreen screen, int column, int row) {
        return read(() -> {
            arcade.window().getScene().getRoot().layout();
            Node tray = node("#tray");
            double pitch = tray.getLayoutBounds().getWidth()
                    / screen.attempt().board().grid().width();
            return tray.localToScreen((column + 0.5) * pitch, (row + 0.5) * pitch);
        });
    }

    Node node(String selector) {
        return arcade.window().getScene().lookup(selector);
    }

    void awaitText(String selector, String text) {
        await(() -> node(selector) instanceof Labeled label && label.getText().contains(text));
    }

    Result awaitResult(String level) {
        await(() -> !results(level).isEmpty());
        return results(level).getLast();
    }

    private List<Result> results(String level) {
        return store.results().recent("slide", level, 1);
    }
}
