package snapjaw.games.slide.view;

import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import snapjaw.games.slide.solver.Review;

/** A review's graph. It climbs at each move that lost ground, so the steep parts show where a solve went astray. */
final class Drift {
    /** A few slips must not look like a mountain. */
    private static final int LEAST_SCALE = 8;

    private static final double FLOOR = 4;

    private final Line cursor;
    private final double width;
    private final int steps;

    /** Fills the pane's preferred size, with at most a sample for each unit of its width. */
    Drift(Pane pane, List<Review.Step> judged) {
        width = pane.getPrefWidth();
        steps = judged.size();
        double height = pane.getPrefHeight();
        int total = judged.stream().mapToInt(Review.Step::lost).sum();
        double unit = (height - FLOOR) / Math.max(LEAST_SCALE, total);
        Polygon hill = new Polygon(0, height, 0, height - FLOOR);
        int stride = Math.ceilDiv(steps, (int) width);
        int lost = 0;
        for (int made = 1; made <= steps; made++) {
            lost += judged.get(made - 1).lost();
            if (made % stride == 0 || made == steps) {
                hill.getPoints().addAll(across(made), height - FLOOR - lost * unit);
            }
        }
        hill.getPoints().addAll(width, height);
        hill.getStyleClass().add("drift-hill");
        cursor = new Line(0, 0, 0, height);
        cursor.getStyleClass().add("drift-cursor");
        pane.getChildren().setAll(hill, cursor);
    }

    void standAt(int step) {
        cursor.setTranslateX(across(step));
    }

    private double across(int step) {
        return width * step / steps;
    }
}
