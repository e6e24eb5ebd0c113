package snapjaw.games.slide.view;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Times;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** The player's bests, averages and progress at one size and mode. */
final class StatisticsCard {
    private static final int LISTED = 8;
    private static final double PICTURE = 130;

    private StatisticsCard() {}

    static void open(Arcade arcade, Screen screen, Mode mode, Grid grid) {
        screen.inBackground(() -> new Progress(arcade.store()).records(mode, grid), records -> {
            if (!screen.isCovered()) {
                screen.open(new Card(Words.variant(mode, grid), body(arcade, records))
                        .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {})));
            }
        });
    }

    private static Node[] body(Arcade arcade, Progress.Records records) {
        Times times = records.times();
        if (times.millis().isEmpty()) {
            return new Node[] {
                arcade.art().view("slide/icons/chart", PICTURE, PICTURE),
                Labels.paragraph(Text.of("slide.statistics.none"), "card-text")
            };
        }
        HBox bests = facts(
                fact(
                        Text.of("slide.statistics.solves"),
                        String.valueOf(times.millis().size())),
                fact(Text.of("slide.best"), Words.time(records.best().millis())),
                fact(
                        Text.of("slide.statistics.fewest"),
                        String.valueOf(records.best().moves())));
        HBox averages = facts();
        for (int count : Times.AVERAGES) {
            VBox average = fact(Words.average(count), Words.time(times.latestAverage(count)));
            average.getChildren()
                    .add(Labels.of(Text.of("slide.statistics.best", Words.time(times.bestAverage(count))), "caption"));
            averages.getChildren().add(average);
        }
        Node plot = Plot.of(times);
        HBox history =
                new HBox(new VBox(plot, Labels.of(plot.getAccessibleText(), "caption")), latest(records.solves()));
        history.getStyleClass().add("history");
        return new Node[] {bests, averages, history};
    }

    /** The newest is on top. */
    private static Node latest(List<Result> solves) {
        GridPane table = new GridPane();
        table.setId("latest");
        table.addRow(0, heading("slide.statistics.latest"), heading("slide.time"), heading("slide.moves"));
        for (int row = 1; row <= Math.min(LISTED, solves.size()); row++) {
            Result solve = solves.get(solves.size() - row);
            table.addRow(
                    row,
                    Labels.of(String.valueOf(solves.size() - row + 1), "caption"),
                    Labels.of(Words.time(solve.millis()), "caption", "solve-time"),
                    Labels.of(String.valueOf(solve.moves()), "caption"));
        }
        table.getChildren().forEach(cell -> GridPane.setHalignment(cell, HPos.RIGHT));
        return table;
    }

    private static Node heading(String key) {
        return Labels.of(Text.of(key), "caption");
    }

    private static HBox facts(Node... facts) {
        HBox row = new HBox(facts);
        row.getStyleClass().addAll("facts", "statistics");
        return row;
    }

    private static VBox fact(String caption, String value) {
        return new VBox(Labels.of(caption, "caption"), Labels.of(value, "heading"));
    }
}
