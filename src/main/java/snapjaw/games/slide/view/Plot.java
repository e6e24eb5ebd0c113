package snapjaw.games.slide.view;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import snapjaw.games.slide.model.Times;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** A chart of progress: a dot for each solve, and a line for the running average. */
final class Plot {
    private static final double WIDTH = 540;
    private static final double HEIGHT = 200;
    private static final double LEFT = 76;
    private static final double MARGIN = 16;
    private static final int MOST_SHOWN = 200;
    private static final int RULES = 4;
    private static final int AVERAGE_OF = 5;

    private static final int MOST_LARGE_DOTS = 60;

    /** The seconds between rules: the first that spans the times in {@link #RULES} steps. */
    private static final List<Integer> ROUND_SECONDS = List.of(1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600);

    private final Pane pane = new Pane();
    private final int first;
    private final int count;
    private final long floor;
    private final long step;
    private final long ceiling;

    private Plot(List<Long> millis) {
        first = Math.max(0, millis.size() - MOST_SHOWN);
        count = millis.size() - first;
        LongSummaryStatistics shown =
                millis.stream().skip(first).mapToLong(Long::longValue).summaryStatistics();
        long leastStep = (shown.getMax() - shown.getMin()) / RULES;
        step = ROUND_SECONDS.stream()
                .map(TimeUnit.SECONDS::toMillis)
                .filter(round -> round >= leastStep)
                .findFirst()
                .orElse(leastStep);
        floor = shown.getMin() / step * step;
        ceiling = (shown.getMax() / step + 1) * step;
    }

    /** There must be a time to show. */
    static Node of(Times times) {
        Plot plot = new Plot(times.millis());
        plot.pane.setId("plot");
        plot.pane.setMinSize(WIDTH, HEIGHT);
        plot.pane.setMaxSize(WIDTH, HEIGHT);
        plot.pane.setAccessibleText(Text.of("slide.statistics.legend", plot.count));
        for (long millis = plot.floor; millis <= plot.ceiling; millis += plot.step) {
            plot.rule(millis);
        }
        Polyline average = new Polyline();
        average.getStyleClass().add("plot-average");
        for (int solve = plot.first; solve < times.millis().size(); solve++) {
            Point2D dot = plot.place(solve, times.millis().get(solve));
            Circle circle = new Circle(dot.getX(), dot.getY(), plot.count > MOST_LARGE_DOTS ? 3 : 5);
            circle.getStyleClass().add("plot-solve");
            plot.pane.getChildren().add(circle);
            times.averageUpTo(solve + 1, AVERAGE_OF)
                    .ifPresent(millis -> average.getPoints().addAll(dot.getX(), plot.height(millis)));
        }
        plot.pane.getChildren().add(average);
        return plot.pane;
    }

    private void rule(long millis) {
        Line line = new Line(LEFT - MARGIN / 2, height(millis), WIDTH - MARGIN / 2, height(millis));
        line.getStyleClass().add("plot-rule");
        Label label = Labels.of(Text.clock(millis), "caption");
        label.relocate(MARGIN, height(millis) - 10);
        pane.getChildren().addAll(line, label);
    }

    private Point2D place(int solve, long millis) {
        return new Point2D(LEFT + (WIDTH - LEFT - MARGIN) * (solve - first + 0.5) / count, height(millis));
    }

    private double height(long millis) {
        // The first averages may reach back to solves that are off the chart.
        return HEIGHT
                - MARGIN
                - (HEIGHT - 2 * MARGIN) * (Math.clamp(millis, floor, ceiling) - floor) / (ceiling - floor);
    }
}
