package snapjaw.games.rope.view.look;

import java.util.Arrays;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Scene;
import snapjaw.ui.Theme;

/** Twisted cord, and the thinner elastic. Cut ends are duller, so that the ropes which still hold stand out. */
final class CordLook {
    private record Yarn(Color body, Color twist) {}

    private static final Yarn HEMP = new Yarn(Color.web("#efc988"), Color.web("#a5672f"));
    private static final Yarn LOOSE_HEMP = new Yarn(Color.web("#b58e5c"), Color.web("#7b5029"));
    private static final Yarn RUBBER = new Yarn(Color.web("#ff7fb2"), Color.web("#ffe3ee"));
    private static final Yarn LOOSE_RUBBER = new Yarn(Color.web("#c0678c"), Color.web("#d9a9bc"));
    private static final double WIDTH = 5.5;
    private static final double EDGE = 1.8;

    private CordLook() {}

    static void draw(GraphicsContext g, Vec[] points, Scene.LineState line) {
        boolean tied = line.status() == Scene.Status.TIED;
        if (!line.elastic()) {
            draw(g, points, tied ? HEMP : LOOSE_HEMP, WIDTH);
        } else if (tied) {
            double stretch = line.anchor().distance(line.end()) / line.length();
            draw(g, points, RUBBER, WIDTH / Math.sqrt(Math.clamp(stretch, 0.8, 3)));
        } else {
            draw(g, points, LOOSE_RUBBER, WIDTH);
        }
    }

    /** A straight, taut length. */
    static void span(GraphicsContext g, Vec from, Vec to) {
        Vec[] points = new Vec[(int) (from.distance(to) / 9) + 2];
        Arrays.setAll(points, i -> from.towards(to, i / (points.length - 1.0)));
        draw(g, points, HEMP, WIDTH);
    }

    private static void draw(GraphicsContext g, Vec[] points, Yarn yarn, double width) {
        // Bevels are far cheaper to rasterise than round joins, and look the same on sticks this short.
        g.setLineJoin(StrokeLineJoin.BEVEL);
        g.beginPath();
        g.moveTo(points[0].x(), points[0].y());
        for (int i = 1; i < points.length; i++) {
            g.lineTo(points[i].x(), points[i].y());
        }
        stroke(g, Theme.OUTLINE, width + 2 * EDGE);
        stroke(g, yarn.body(), width);

        g.beginPath();
        for (int i = 1; i < points.length; i++) {
            Vec along = points[i].minus(points[i - 1]).unit().times(width / 2);
            Vec slant = new Vec(along.x() - along.y(), along.y() + along.x());
            Vec middle = points[i].towards(points[i - 1], 0.5);
            g.moveTo(middle.x() - slant.x(), middle.y() - slant.y());
            g.lineTo(middle.x() + slant.x(), middle.y() + slant.y());
        }
        g.setLineCap(StrokeLineCap.BUTT);
        stroke(g, yarn.twist(), 2);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineJoin(StrokeLineJoin.ROUND);
    }

    private static void stroke(GraphicsContext g, Color colour, double width) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.stroke();
    }
}
