package snapjaw.ui.scores;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import javafx.scene.Node;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.StackedBarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import snapjaw.core.Ids;
import snapjaw.core.Outcome;
import snapjaw.store.Result;
import snapjaw.ui.Choices;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The current player's form: one measure over the latest games, and the games of each day. */
final class Charts {
    private static final int GAMES = 50;
    private static final int DAYS = 14;
    private static final int GRID_LINES = 4;

    private enum Measure {
        POINTS(Result::score),
        TIME(Result::millis),
        MOVES(Result::moves),
        STARS(Result::stars);

        @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
        private final ToLongFunction<Result> of;

        Measure(ToLongFunction<Result> of) {
            this.of = of;
        }

        String label() {
            return Text.of("ui.scores." + Ids.of(this));
        }
    }

    private final ScoreSheets sheets;
    private final List<Result> latest;
    private final VBox trend = new VBox();

    Charts(ScoreSheets sheets) {
        this.sheets = sheets;
        latest = sheets.results().recent(sheets.game(), sheets.level(), GAMES);
    }

    Node node(LocalDate today) {
        List<Measure> measures = Arrays.stream(Measure.values())
                .filter(measure -> ScoreSheets.any(latest, measure.of))
                .toList();
        HBox both = new HBox(panel(new VBox(), new HBox(title("ui.scores.chart.days", DAYS)), days(today)));
        if (!measures.isEmpty()) {
            HBox top = new HBox(title("ui.scores.chart.trend", latest.size()), ScoreWindow.spring());
            Choices.of(
                            "measure",
                            measures,
                            measures.getFirst(),
                            Measure::label,
                            measure -> panel(trend, top, trend(measure)))
                    .forEach(button -> {
                        button.getStyleClass().add("small");
                        top.getChildren().add(button);
                    });
            both.getChildren().addFirst(panel(trend, top, trend(measures.getFirst())));
        }
        both.getStyleClass().add("charts");
        trend.setId("trend");
        return both;
    }

    private Node trend(Measure measure) {
        XYChart.Series<Number, Number> line = new XYChart.Series<>();
        long most = 0;
        for (int i = 0; i < latest.size(); i++) {
            long value = measure.of.applyAsLong(latest.get(i)) / (measure == Measure.TIME ? 1000 : 1);
            line.getData().add(new XYChart.Data<>(i + 1, value));
            most = Math.max(most, value);
        }
        NumberAxis games = new NumberAxis(0.5, latest.size() + 0.5, latest.size());
        games.setTickLabelsVisible(false);
        AreaChart<Number, Number> chart = new AreaChart<>(games, upTo(most, measure == Measure.TIME));
        chart.getData().add(line);
        for (int i = 0; i < latest.size(); i++) {
            explain(line.getData().get(i).getNode(), latest.get(i));
        }
        chart.setLegendVisible(false);
        chart.setAccessibleText(measure.label() + ": "
                + line.getData().stream().map(XYChart.Data::getYValue).toList());
        return chart;
    }

    private static void explain(Node dot, Result result) {
        Tooltip tooltip = new Tooltip(String.join(
                "\n",
                ResultWords.level(result.game(), result.level()),
                ResultWords.summary(result),
                Text.moment(result.finished())));
        tooltip.setShowDelay(Duration.ZERO);
        Tooltip.install(dot, tooltip);
    }

    private Node days(LocalDate today) {
        XYChart.Series<String, Number> won = new XYChart.Series<>();
        XYChart.Series<String, Number> rest = new XYChart.Series<>();
        won.setName(Text.of("ui.scores.wins"));
        rest.setName(Text.of("ui.scores.chart.rest"));
        ZoneId zone = ZoneId.systemDefault();
        long most = 0;
        for (LocalDate day :
                today.minusDays(DAYS - 1).datesUntil(today.plusDays(1)).toList()) {
            Map<Outcome, Integer> counts = sheets.results()
                    .count(
                            sheets.game(),
                            sheets.level(),
                            day.atStartOfDay(zone).toInstant(),
                            day.plusDays(1).atStartOfDay(zone).toInstant());
            int all = counts.values().stream().mapToInt(Integer::intValue).sum();
            int wins = counts.getOrDefault(Outcome.WON, 0);
            String label = String.valueOf(day.getDayOfMonth());
            won.getData().add(new XYChart.Data<>(label, wins));
            rest.getData().add(new XYChart.Data<>(label, all - wins));
            most = Math.max(most, all);
        }
        StackedBarChart<String, Number> chart = new StackedBarChart<>(new CategoryAxis(), upTo(most, false));
        chart.setAnimated(false);
        chart.setCategoryGap(4);
        chart.getData().addAll(List.of(won, rest));
        return chart;
    }

    /** An axis from zero in round, whole steps. */
    private static NumberAxis upTo(long most, boolean inSeconds) {
        double rough = Math.max(1, (double) most / GRID_LINES);
        double unit = inSeconds && rough > 30 ? 30 : Math.pow(10, Math.floor(Math.log10(rough)));
        double step = Math.ceil(rough / unit) * unit;
        NumberAxis axis = new NumberAxis(0, step * (Math.floor(most / step) + 1), step);
        axis.setTickLabelFormatter(new StringConverter<>() {
            @Override
            public String toString(Number value) {
                return inSeconds ? Text.clock(value.longValue() * 1000) : Text.of("ui.number", value);
            }

            @Override
            public Number fromString(String text) {
                throw new UnsupportedOperationException("An axis only shows its labels");
            }
        });
        return axis;
    }

    private static Node title(String key, int count) {
        return Labels.of(Text.of(key, count), "chart-heading");
    }

    /** Keeps the top row in place, and with it the focus, when only the chart changes. */
    private static VBox panel(VBox panel, Node top, Node chart) {
        if (panel.getChildren().isEmpty()) {
            panel.getStyleClass().add("panel");
            panel.getChildren().addAll(top, chart);
        } else {
            panel.getChildren().set(1, chart);
        }
        HBox.setHgrow(panel, Priority.ALWAYS);
        VBox.setVgrow(chart, Priority.ALWAYS);
        return panel;
    }
}
