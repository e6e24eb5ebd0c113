package snapjaw.bench.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.bench.Waits;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Computer;
import snapjaw.games.tictactoe.solver.Rung;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.view.BoutScreen;
import snapjaw.ui.Arcade;

/** How long a player waits in the window for a hint, the odds, an undo and a review. */
public final class CoachWaits {
    /** Between experts, six in a row on the largest board goes on for hundreds of moves. */
    private static final Variant LONGEST = Variant.custom(Variant.MAX_SIDE, Variant.MAX_SIDE, Variant.MAX_LINE);

    /** Advice is asked for this early, while the game is still open. */
    private static final int PARTS_OF_A_GAME = 5;

    private record Times(double hint, double odds, double undo, double review) {}

    private final Arcade arcade = Frames.WINDOW.open();

    private CoachWaits() {}

    /** The longest game against a game of Gomoku. */
    public static List<Row> measure() {
        Times usual = new CoachWaits().time(Variant.GOMOKU);
        Times ours = new CoachWaits().time(LONGEST);
        return List.of(
                Row.cost("tictactoe.hint", ours.hint(), usual.hint(), "ms"),
                Row.cost("tictactoe.odds", ours.odds(), usual.odds(), "ms"),
                Row.cost("tictactoe.undo", ours.undo(), usual.undo(), "ms"),
                Row.cost("tictactoe.review", ours.review(), usual.review(), "ms"));
    }

    private Times time(Variant variant) {
        List<Integer> cells = expertGame(variant);
        show(Transcript.of(variant, cells.subList(0, cells.size() / PARTS_OF_A_GAME)));
        double hint = press("hint", () -> isIdle("hint"));
        double odds = press("odds", () -> isIdle("odds"));
        show(Transcript.of(variant, cells));
        double undo = press("undo", () -> true);
        press("redo", () -> true);
        return new Times(hint, odds, undo, press("review", () -> find("#chart") != null));
    }

    private static List<Integer> expertGame(Variant variant) {
        Computer expert = new Computer(variant, Rung.EXPERT, new Random(1));
        List<Integer> cells = new ArrayList<>();
        for (Position position = Position.empty(variant);
                !position.isOver();
                position = position.play(cells.getLast())) {
            cells.add(expert.choose(position, Budget.unlimited()));
        }
        return cells;
    }

    private void show(Transcript game) {
        Setup setup =
                Setup.of(game.variant(), new Contender("Ann", Animal.OTTER), new Contender("Bob", Animal.SLOTH), true);
        Waits.untilDrawn(
                () -> arcade.show(new BoutScreen(arcade, new Bout(setup, game), 1)),
                () -> arcade.screen().isPresent()
                        && find("#tictactoe-" + (game.replay().outcome().isOver() ? "review" : "hint")) != null);
    }

    private double press(String button, BooleanSupplier answered) {
        return Waits.untilDrawn(() -> button(button).fire(), answered);
    }

    /** A button shows an hourglass while the coach works. */
    private boolean isIdle(String button) {
        return ((FontIcon) button(button).getGraphic()).getIconCode() != FontAwesomeSolid.HOURGLASS_HALF;
    }

    private ButtonBase button(String name) {
        return (ButtonBase) find("#tictactoe-" + name);
    }

    private Node find(String selector) {
        return arcade.window().getScene().lookup(selector);
    }
}
