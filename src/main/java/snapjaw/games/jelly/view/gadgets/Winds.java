package snapjaw.games.jelly.view.gadgets;

import javafx.scene.paint.Color;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.gadgets.Area;
import snapjaw.games.jelly.model.gadgets.Fan;
import snapjaw.games.jelly.view.blob.Ink;

/** Draws fans and their gusts. */
final class Winds {
    private static final Color POLE = Color.web("#8a5430");

    /** One gust is drawn for each square of this side. */
    private static final double GUST_SPACING = 135;

    private static final double GUST_SPEED = 430;

    /** One gust in so many curls; the rest are plain streaks. */
    private static final int CURL_EVERY = 5;

    private static final double SWAY = 9;

    private Winds() {}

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
            double speed = GUST_SPEED * (0.8 + 0.6 * Scatter.of(i, 0));
            double share = (i * 0.618 + brush.seconds() * speed / length) % 1;
            double sway = SWAY * Math.sin(3 * brush.seconds() + i);
            Vec at = source.plus(way.times(share * length))
                    .plus(across.times(((i + 0.5) / gusts - 0.5) * breadth * 0.9 + sway));
            brush.g().setGlobalAlpha(Math.min(1, 6 * share * (1 - share)));
            brush.put(
                    (i % CURL_EVERY == 0 ? "gust-" : "streak-")
                            + Ids.of(fan.spec().heading()),
                    at);
        }
        brush.g().setGlobalAlpha(1);
        Vec hub = source.plus(way.times(44));
        Vec foot = new Vec(hub.x(), area.y() + area.height());
        Ink.cord(brush.g(), hub, foot, POLE, 8);
        brush.put("fan-foot", foot);
        brush.put("fan", hub, brush.seconds() * (fan.isBlowing() ? 13 : 0.6), 1, 1);
        brush.mark(fan.spec().channel(), hub);
    }
}
