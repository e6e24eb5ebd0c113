package snapjaw.games.rope.view.look;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Ramp;
import snapjaw.ui.Theme;

/** Ramps and seesaws. */
final class PlankLook {
    private static final Color WOOD = Color.web("#dba66b");
    private static final Color SHADE = Color.web("#b97a45");
    private static final Color GRAIN = Color.web("#8a543099");
    private static final double GRAIN_SPACING = 52;

    private PlankLook() {}

    static void drawRamp(Easel easel, Pose pose, double length) {
        plank(easel, pose, length);
        Vec toEnd = Geometry.heading(pose.angle()).times(Math.max(0, length / 2 - 14));
        easel.put("bolt", pose.at().plus(toEnd), 0, 0.7, 0.7);
        easel.put("bolt", pose.at().minus(toEnd), 0, 0.7, 0.7);
    }

    static void drawSeesaw(Easel easel, Pose pose, double length) {
        easel.put("pivot", pose.at());
        plank(easel, pose, length);
        easel.put("bolt", pose.at());
    }

    private static void plank(Easel easel, Pose pose, double length) {
        GraphicsContext g = easel.g();
        double half = Ramp.THICKNESS / 2;
        easel.within(pose.at(), pose.angle(), () -> {
            g.setFill(Theme.OUTLINE);
            g.fillRoundRect(-length / 2 - 2, -half - 2, length + 4, 2 * half + 4, 14, 14);
            g.setFill(SHADE);
            g.fillRoundRect(-length / 2 + 1.5, 1.5 - half, length - 3, 2 * half - 3, 8, 8);
            g.setFill(WOOD);
            g.fillRoundRect(-length / 2 + 1.5, 1.5 - half, length - 3, half + 1, 8, 8);
            for (int i = 0; (i + 1) * GRAIN_SPACING < length; i++) {
                Vec from = new Vec(-length / 2 + (i + 0.45) * GRAIN_SPACING, i % 2 == 0 ? -3 : 2);
                easel.line(from, from.plus(new Vec(16 + 5 * (i % 3), 0)), GRAIN, 1.6);
            }
        });
    }
}
