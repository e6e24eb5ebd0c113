package snapjaw.games.rope.view.look;

import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Geometry;
import snapjaw.ui.Theme;

/** A stopwatch whose slice shrinks until something changes. */
final class ClockLook {
    private static final Color SAFE = Color.web("#3f9b4f");
    private static final double FACE_RADIUS = 13;

    private ClockLook() {}

    static void draw(Easel easel, Vec at, double left, boolean safe, double size) {
        double radius = FACE_RADIUS * size;
        easel.put("clock", at, 0, size, size);
        easel.g().setFill(safe ? SAFE : Theme.CORAL);
        easel.g().fillArc(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius, 90, 360 * left, ArcType.ROUND);
        easel.line(at, at.plus(Geometry.heading(-90 - 360 * left).times(radius)), Theme.OUTLINE, 2.5);
    }
}
