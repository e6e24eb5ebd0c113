package snapjaw.games.tictactoe.view;

import javafx.geometry.Point2D;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.view.arena.BoardView;
import snapjaw.ui.WindowTest;

/** Plays at the board through the mouse. */
abstract class TableTest extends WindowTest {
    static final Contender ANN = new Contender("Ann", Animal.OTTER);
    static final Contender BOB = new Contender("Bob", Animal.SLOTH);

    BoutScreen start(Bout bout) {
        return show(host -> new BoutScreen(host, bout, 1));
    }

    BoutScreen startFriendly(String game) {
        Transcript moves = Transcript.parse(game, Variant.CLASSIC);
        return start(new Bout(Setup.of(moves.variant(), ANN, BOB, true), moves));
    }

    TableScreen table() {
        return awaitScreen(TableScreen.class);
    }

    Position position() {
        return board().position();
    }

    /** Call this on the UI thread, as in a condition. */
    BoardView board() {
        return ((TableScreen) arcade.screen().orElseThrow()).arena.board();
    }

    void clickCell(int cell) {
        Point2D onScreen = read(() -> arcade.window().getScene().getRoot().localToScreen(board().inScene(cell)));
        robot.clickOn(onScreen, org.testfx.robot.Motion.DIRECT);
    }

    void clickCells(String names) {
        for (String name : names.split(" ")) {
            clickCell(read(() -> position().variant().parseCell(name)));
        }
    }

    void awaitText(String text) {
        await(() -> shows(text));
    }

    String game() {
        return read(
                () -> ((TableScreen) arcade.screen().orElseThrow()).transcript().format());
    }
}
