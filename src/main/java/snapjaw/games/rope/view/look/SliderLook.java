package snapjaw.games.rope.view.look;

import javafx.scene.paint.Color;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Slider;
import snapjaw.ui.Theme;

/** A handle in a wooden groove. */
final class SliderLook {
    private static final Color RAIL = Color.web("#dba66b");
    private static final Color GROOVE = Color.web("#5e371c");

    private SliderLook() {}

    static void drawTrack(Easel easel, Slider toy) {
        easel.line(toy.at(), toy.end(), Theme.OUTLINE, 24);
        easel.line(toy.at(), toy.end(), RAIL, 17);
        easel.line(toy.at(), toy.end(), GROOVE, 7);
    }

    static void draw(Easel easel, Pose pose, Slider toy) {
        double degrees = Math.toDegrees(toy.end().minus(toy.at()).angle());
        easel.put("slider", pose.at(), Math.IEEEremainder(degrees, 180));
    }
}
