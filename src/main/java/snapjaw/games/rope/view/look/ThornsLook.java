package snapjaw.games.rope.view.look;

import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Pose;
import snapjaw.ui.Theme;

/** A bramble. Timed ones draw their thorns in, and shiver just before they change. */
final class ThornsLook {
    private static final Color STEM = Color.web("#b0406a");
    private static final Color RESTING_STEM = Color.web("#7fa35c");
    private static final Color SHINE = Color.web("#ffffff55");
    private static final double SPACING = 30;
    private static final int WARNING_TICKS = 24;

    private ThornsLook() {}

    static void draw(Easel easel, Pose pose, double length) {
        double shiver = pose.countdown() < WARNING_TICKS ? 0.22 * easel.wave(11, 0) : 0;
        easel.within(pose.at(), pose.angle(), () -> {
            int count = (int) Math.max(1, Math.round(length / SPACING));
            for (int i = 0; i < count; i++) {
                Vec at = new Vec(length * ((i + 0.5) / count - 0.5), 0);
                easel.put(pose.active() ? "thorn" : "thorn-bud", at, 0, 1.05, 1.2 + shiver);
            }
            Vec end = new Vec(length / 2, 0);
            easel.line(end.times(-1), end, Theme.OUTLINE, 14);
            easel.line(end.times(-1), end, pose.active() ? STEM : RESTING_STEM, 8);
            easel.line(new Vec(2 - length / 2, -1.5), new Vec(length / 2 - 2, -1.5), SHINE, 2);
        });
    }

    static void drawTimed(Easel easel, Pose pose, double length) {
        draw(easel, pose, length);
        ClockLook.draw(easel, pose.at(), pose.amount(), !pose.active(), 0.7);
    }

    static void drawMoving(Easel easel, Pose pose, MovingThorns toy) {
        draw(easel, pose, toy.length());
        easel.put(toy.spin() == 0 ? "bolt" : "pulley", pose.at(), pose.angle(), 0.75, 0.75);
    }
}
