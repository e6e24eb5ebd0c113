package snapjaw.games.jelly.view.gadgets;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Fan;
import snapjaw.games.jelly.model.gadgets.Water;
import snapjaw.games.jelly.view.blob.Ink;

/** Draws water and wind. */
final class Weather {
    private static final Color WATER = Color.web("#1fb0d8", 0.55);
    private static final Color FOAM = Color.web("#e6fdff");
    private static final Color POLE = Color.web("#8a5430");
    private static final double WAVE_STEP = 20;

    /** One gust is drawn for each square of this side. */
    private static final double GUST_SPACING = 135;

    private static final double GUST_SPEED = 430;

    private Weather() {}

    static void draw(Brush brush, Water pool) {
        Area area = pool.area();
        double left = Math.max(area.x(), Math.floor(brush.view().getMinX() / WAVE_STEP) * WAVE_STEP);
        double right = Math.min(area.x() + area.width(), brush.view().getMaxX() + WAVE_STEP);
        double bottom = Math.min(area.y() + area.height(), brush.view().getMaxY());
        if (left >= right || pool.level() > bottom) {
            return;
        }
        GraphicsContext g = brush.g();
        g.beginPath();
        for (double x = left; x < right + WAVE_STEP; x += WAVE_STEP) {
            double wave = 3 * Math.sin(x / 38 + brush.seconds() * 2.6) + 2 * Math.sin(x / 71 - brush.seconds() * 1.7);
            g.lineTo(Math.min(x, right), pool.level() + wave);
        }
        g.setStroke(FOAM);
        g.setLineWidth(6);
        g.stroke();
        g.lineTo(right, bottom);
        g.lineTo(left, bottom);
        g.setFill(WATER);
        g.fill();
        double depth = area.y() + area.height() - pool.level();
        for (int i = 0; i < area.width() / 130; i++) {
            double risen = (scatter(i) * depth + brush.seconds() * 45) % depth;
            brush.put(
                    "bubble",
                    new Vec(
                            area.x() + scatter(i + 0.5) * area.width() + 5 * Math.sin(risen / 20),
                            pool.level() + depth - risen + 8));
        }
    }

    static void draw(Brush brush, Fan fan) {
        Area area = fan.spec().area();
        if (!brush.sees(area)) {
            return;
        }
        Vec way = fan.spec().heading().direction();
        Vec across = new Vec(-way.y(), way.x());
        double length = way.x() == 0 ? area.height() : area.width();
        double breadth = way.x() == 0 ? area.width() : area.height();
        Vec source = area.centre().minus(way.times(length / 2));
        int gusts = fan.isBlowing() ? (int) (length * breadth / (GUST_SPACING * GUST_SPACING)) + 2 : 0;
        for (int i = 0; i < gusts; i++) {
            double share = (i * 0.618 + brush.seconds() * GUST_SPEED / length) % 1;
            Vec at = source.plus(way.times(share * length))
                    .plus(across.times(((i + 0.5) / gusts - 0.5) * breadth * 0.9));
            brush.g().setGlobalAlpha(Math.min(1, 6 * share * (1 - share)));
            brush.put("gust-" + Ids.of(fan.spec().heading()), at);
        }
        brush.g().setGlobalAlpha(1);
        Vec hub = source.plus(way.times(44));
        Vec foot = new Vec(hub.x(), area.y() + area.height());
        Ink.cord(brush.g(), hub, foot, POLE, 8);
        brush.put("fan-foot", foot);
        brush.put("fan", hub, brush.seconds() * (fan.isBlowing() ? 13 : 0.6), 1, 1);
        brush.mark(fan.spec().channel(), hub);
    }

    /** A number from 0 to 1 that looks random, and is the same in every frame. */
    private static double scatter(double index) {
        return Math.abs(Math.sin(index * 12.9898 + 1) * 43_758.5453) % 1;
    }
}
