package snapjaw.games.rope.view.look;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Scenery;

/** The water in front of whatever is in it: a rolling surface that a splash sends waves along. */
final class River {
    private record Ripple(double x, double born) {}

    private static final double STEP = 16;
    private static final double RIPPLE_SECONDS = 2.5;
    private static final double RIPPLE_SPEED = 150;
    private static final Color FOAM = Color.web("#ffffff99");
    private static final List<Double> LILIES = List.of(190.0, 1075.0);

    /** From the crocodile's mouth to the tip of his tail, and half a lily beyond either. */
    private static final double AHEAD = 110;

    private static final double BEHIND = 230;

    private final Color water;
    private final List<Double> lilies;
    private final Deque<Ripple> ripples = new ArrayDeque<>();

    River(Scenery scenery, Crocodile crocodile) {
        water = Color.web(
                switch (scenery) {
                    case MORNING -> "#1a9ea6";
                    case MANGROVE -> "#2b8570";
                    case CAVE -> "#23609a";
                    case STORM -> "#2c6272";
                    case SUNSET -> "#84509a";
                    case NIGHT -> "#1c447e";
                },
                0.62);
        lilies = scenery == Scenery.CAVE || scenery == Scenery.STORM ? List.of() : liliesClearOf(crocodile);
    }

    /** Where lilies float. They are drawn in front of the crocodile, so one in his place would seem stuck to him. */
    static List<Double> liliesClearOf(Crocodile crocodile) {
        return LILIES.stream()
                .filter(x -> {
                    double ahead = (x - crocodile.at().x()) * crocodile.facing();
                    return ahead > AHEAD || ahead < -BEHIND;
                })
                .toList();
    }

    void splash(double x, double time) {
        ripples.removeIf(ripple -> time - ripple.born() > RIPPLE_SECONDS);
        ripples.add(new Ripple(x, time));
    }

    private double surface(double x, double time) {
        double height = 2.2 * Math.sin(x / 47 + 1.5 * time) + 1.4 * Math.sin(x / 29 - 2.1 * time);
        for (Ripple ripple : ripples) {
            double age = time - ripple.born();
            double behindFront = RIPPLE_SPEED * age + 30 - Math.abs(x - ripple.x());
            if (age < RIPPLE_SECONDS && behindFront > 0) {
                height += 16 * (1 - age / RIPPLE_SECONDS) * Math.exp(-behindFront / 110) * Math.sin(behindFront / 17);
            }
        }
        return Field.WATER - 2 + height;
    }

    void draw(Easel easel, Rectangle2D visible) {
        int count = (int) (visible.getWidth() / STEP) + 2;
        double[] xs = new double[count + 2];
        double[] ys = new double[count + 2];
        for (int i = 0; i < count; i++) {
            xs[i] = visible.getMinX() + i * STEP;
            ys[i] = surface(xs[i], easel.time());
        }
        xs[count] = xs[count - 1];
        xs[count + 1] = xs[0];
        Arrays.fill(ys, count, count + 2, visible.getMaxY() + 1);
        GraphicsContext g = easel.g();
        g.setFill(water);
        g.fillPolygon(xs, ys, count + 2);
        g.setStroke(FOAM);
        g.setLineWidth(3);
        g.strokePolyline(xs, ys, count);
        for (int i = 0; i < lilies.size(); i++) {
            double x = lilies.get(i) + 14 * easel.wave(0.05, i);
            easel.put("lily", new Vec(x, surface(x, easel.time()) + 5), 3 * easel.wave(0.3, i));
        }
    }
}
