package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import snapjaw.games.tictactoe.solver.Verdict;
import snapjaw.ui.StageCanvas;
import snapjaw.ui.Theme;
import snapjaw.ui.Viewport;

/** The left player's chances from move to move. Diamonds are proven, and the line between them is an estimate. */
final class Chart {
    private static final double WIDTH = 250;
    private static final double HEIGHT = 118;
    private static final double MARGIN = 9;
    private static final Color AHEAD = Color.web("#8fe3d8");
    private static final Color BEHIND = Color.web("#ffc9bc");

    private final Pane pane = new Pane();
    private final StageCanvas canvas;
    private final List<Verdict> verdicts;
    private final OptionalInt blunder;

    /** The blunder is the index of the position that the losing move led to. */
    Chart(Viewport viewport, List<Verdict> verdicts, OptionalInt blunder, IntConsumer chosen) {
        this.verdicts = verdicts;
        this.blunder = blunder;
        pane.setId("chart");
        pane.setPrefSize(WIDTH, HEIGHT);
        pane.setMinSize(WIDTH, HEIGHT);
        pane.setMaxSize(WIDTH, HEIGHT);
        canvas = new StageCanvas(viewport, pane);
        pane.setOnMousePressed(event -> chosen.accept(indexAt(event.getX())));
        pane.setOnMouseDragged(event -> chosen.accept(indexAt(event.getX())));
    }

    Node node() {
        return pane;
    }

    void paint(int current) {
        canvas.paint(g -> {
            drawAreas(g);
            g.setStroke(Theme.OUTLINE);
            g.setLineWidth(1);
            g.strokeLine(MARGIN, HEIGHT / 2, WIDTH - MARGIN, HEIGHT / 2);
            g.setLineWidth(2.5);
            g.setLineJoin(StrokeLineJoin.ROUND);
            g.strokeRect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);
            g.beginPath();
            IntStream.range(0, verdicts.size()).forEach(index -> g.lineTo(x(index), y(index)));
            g.stroke();
            drawCursor(g, x(current));
            IntStream.range(0, verdicts.size())
                    .filter(index -> verdicts.get(index).proven().isPresent())
                    .forEach(index -> diamond(g, index, 4, Theme.CREAM));
            blunder.ifPresent(index -> diamond(g, index, 8, Theme.CORAL));
        });
    }

    private static void drawCursor(GraphicsContext g, double x) {
        g.setFill(Theme.GOLD);
        g.setLineWidth(1.5);
        g.fillRoundRect(x - 3, 1, 6, HEIGHT - 2, 6, 6);
        g.strokeRoundRect(x - 3, 1, 6, HEIGHT - 2, 6, 6);
    }

    private void drawAreas(GraphicsContext g) {
        g.setFill(BEHIND);
        g.fillRect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);
        g.setFill(AHEAD);
        g.beginPath();
        g.moveTo(MARGIN, HEIGHT - MARGIN);
        IntStream.range(0, verdicts.size()).forEach(index -> g.lineTo(x(index), y(index)));
        g.lineTo(WIDTH - MARGIN, HEIGHT - MARGIN);
        g.fill();
    }

    private void diamond(GraphicsContext g, int index, double reach, Color colour) {
        double[] xs = {x(index) - reach, x(index), x(index) + reach, x(index)};
        double[] ys = {y(index), y(index) - reach, y(index), y(index) + reach};
        g.setFill(colour);
        g.setLineWidth(1.5);
        g.fillPolygon(xs, ys, xs.length);
        g.strokePolygon(xs, ys, xs.length);
    }

    private double step() {
        return (WIDTH - 2 * MARGIN) / Math.max(1, verdicts.size() - 1);
    }

    private int indexAt(double x) {
        return Math.clamp(Math.round((x - MARGIN) / step()), 0, verdicts.size() - 1);
    }

    private double x(int index) {
        return MARGIN + index * step();
    }

    private double y(int index) {
        return MARGIN + (1 - verdicts.get(index).chance()) * (HEIGHT - 2 * MARGIN);
    }
}
