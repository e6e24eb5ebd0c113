package snapjaw.games.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.Tutor;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.view.arena.BoardView;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Job;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The coach at the board: a hint, and the odds of every move. Its work is dropped as soon as the position changes. */
final class Coaching {
    private static final long HINT_MILLIS = 400;
    private static final double LEGEND_PICTURE = 28;

    private final Arcade arcade;
    private final TableScreen screen;
    private final BoardView board;
    private final Desk desk;
    private final Button hintButton;
    private final ToggleButton oddsButton = Buttons.toggle("tictactoe.odds", FontAwesomeSolid.EYE);
    private final Label legendTitle = Labels.of("", "panel-title");
    private final Runnable used;
    private Minds minds;
    private Job hinting = Job.NONE;
    private Job weighing = Job.NONE;
    private boolean welcome;
    private boolean explaining;

    /** {@code used} runs whenever the coach has shown something. */
    Coaching(Arcade arcade, TableScreen screen, Minds minds, Runnable used) {
        this.arcade = arcade;
        this.screen = screen;
        this.board = screen.arena.board();
        this.desk = screen.desk;
        this.minds = minds;
        this.used = used;
        hintButton = Desk.tool("tictactoe.hint", FontAwesomeSolid.LIGHTBULB, this::hint);
        oddsButton.getStyleClass().add("small");
        oddsButton.setFocusTraversable(false);
        screen.bind(Controls.HINT, hintButton::fire);
        screen.bind(Controls.ODDS, oddsButton::fire);
        oddsButton.setOnAction(event -> {
            if (explaining) {
                showLegend();
            }
            weigh();
        });
    }

    Button hintButton() {
        return hintButton;
    }

    ToggleButton oddsButton() {
        return oddsButton;
    }

    /** Starts afresh on the position that the board shows. Advice is welcome when a person is to move. */
    void attend(Minds engines, boolean adviceWelcome) {
        minds = engines;
        welcome = adviceWelcome;
        hinting.cancel();
        hintButton.setDisable(!welcome);
        hintButton.setGraphic(new FontIcon(FontAwesomeSolid.LIGHTBULB));
        weigh();
    }

    /** Whether the key to the odds takes the help panel's place while they are on. */
    void explainOdds(boolean wanted) {
        explaining = wanted;
        showLegend();
    }

    private void showLegend() {
        desk.coach(explaining && oddsButton.isSelected() ? legend() : List.of());
    }

    private void hint() {
        Position position = board.position();
        Minds engines = minds;
        hintButton.setDisable(true);
        hintButton.setGraphic(new FontIcon(FontAwesomeSolid.HOURGLASS_HALF));
        hinting = screen.inBackground(() -> advice(engines, position), advice -> {
            used.run();
            hintButton.setGraphic(new FontIcon(FontAwesomeSolid.LIGHTBULB));
            screen.advise(advice);
        });
    }

    private static Tutor.Advice advice(Minds engines, Position position) {
        return engines.tutor().explain(position, engines.coach().bestMove(position, Budget.millis(HINT_MILLIS)));
    }

    private void weigh() {
        weighing.cancel();
        board.showOdds(Map.of());
        boolean wanted = welcome && oddsButton.isSelected();
        showWeighing(wanted);
        if (wanted) {
            Position position = board.position();
            Minds engines = minds;
            weighing = screen.inBackground(() -> engines.coach().roughVerdicts(position), rough -> {
                used.run();
                board.showOdds(rough);
                refine(engines, position);
            });
        }
    }

    private void refine(Minds engines, Position position) {
        weighing = screen.inBackground(() -> engines.coach().verdicts(position), verdicts -> {
            showWeighing(false);
            board.showOdds(verdicts);
        });
    }

    private void showWeighing(boolean busy) {
        oddsButton.setGraphic(new FontIcon(busy ? FontAwesomeSolid.HOURGLASS_HALF : FontAwesomeSolid.EYE));
        legendTitle.setText(Text.of(busy ? "tictactoe.odds.working" : "tictactoe.odds.title"));
    }

    private List<Node> legend() {
        List<Node> rows = new ArrayList<>(List.of(legendTitle));
        for (String value : List.of("win", "draw", "loss")) {
            rows.add(row(value, arcade.art().view("tictactoe/marks/" + value, LEGEND_PICTURE, LEGEND_PICTURE)));
        }
        rows.add(row("estimate", Labels.of("~60", "estimate")));
        return rows;
    }

    private static Label row(String key, Node picture) {
        Label row = Labels.of(Text.of("tictactoe.odds." + key), "panel-text");
        row.setGraphic(picture);
        return row;
    }
}
