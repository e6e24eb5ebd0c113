package snapjaw.games.slide.view;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Times;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Card;
import snapjaw.ui.Labels;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;

/** The player's bests, averages and progress at one size and mode. */
final class StatisticsCard {
    private StatisticsCard() {}

    static void open(Arcade arcade, Screen screen, Mode mode, Grid grid) {
        screen.inBackground(() -> new Progress(arcade.store()).records(mode.level(grid)), records -> {
            if (!screen.isCovered()) {
                screen.open(new Card(Words.variant(mode, grid), body(records))
                        .action(Buttons.primary("ui.close", FontAwesomeSolid.CHECK, () -> {})));
            }
        });
    }

    private static Node[] body(Progress.Records records) {
        Times times = records.times();
        if (times.millis().isEmpty()) {
            return new Node[] {Labels.paragraph(Text.of("slide.statistics.none"), "card-text")};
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
        return new Node[] {bests, averages, plot, Labels.of(plot.getAccessibleText(), "caption")};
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
