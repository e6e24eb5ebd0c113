package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;

/** The bright trail behind a swipe. */
final class Blade {
    private record Mark(Vec at, int born) {}

    private static final int LIFE_TICKS = 11;
    private static final double HALF_WIDTH = 6.5;
    private static final Color EDGE = Color.web("#1fa3a8aa");

    private final List<Mark> marks = new ArrayList<>();
    private int now;

    void begin(Vec at) {
        marks.clear();
        extend(at);
    }

    void extend(Vec at) {
        if (marks.isEmpty() || marks.getLast().at().distance(at) > 4) {
            marks.add(new Mark(at, now));
        }
    }

    void tick() {
        now++;
        marks.removeIf(mark -> now - mark.born() > LIFE_TICKS);
    }

    /** A leaf shape: pointed at both ends, and widest near the pointer. */
    void draw(GraphicsContext g) {
        int count = marks.size();
        if (count < 2) {
            return;
        }
        double[] xs = new double[2 * count + 1];
        double[] ys = new double[2 * count + 1];
        Vec way = Vec.ZERO;
        for (int i = 0; i < count; i++) {
            Vec at = marks.get(i).at();
            way = marks.get(Math.min(i + 1, count - 1))
                    .at()
                    .minus(marks.get(Math.max(i - 1, 0)).at())
                    .unit();
            double half = HALF_WIDTH
                    * i
                    / (count - 1)
                    * (1 - 0.7 * (now - marks.get(i).born()) / LIFE_TICKS);
            xs[i] = at.x() - way.y() * half;
            ys[i] = at.y() + way.x() * half;
            xs[2 * count - i] = at.x() + way.y() * half;
            ys[2 * count - i] = at.y() - way.x() * half;
        }
        Vec tip = marks.getLast().at().plus(way.times(3 * HALF_WIDTH));
        xs[count] = tip.x();
        ys[count] = tip.y();
        g.setStroke(EDGE);
        g.setLineWidth(4);
        g.strokePolygon(xs, ys, xs.length);
        g.setFill(Color.WHITE);
        g.fillPolygon(xs, ys, xs.length);
    }
}
