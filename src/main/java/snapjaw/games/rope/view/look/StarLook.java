package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Pose;
import snapjaw.ui.Theme;

/** A star that bobs and turns. A timed one has a ring that runs out. */
final class StarLook {
    private static final int HURRY_TICKS = 90;

    private StarLook() {}

    static void draw(Easel easel, Pose pose, double size) {
        if (!pose.active() || size <= 0) {
            return;
        }
        double phase = pose.at().x() / 90 + pose.at().y() / 70;
        Vec at = pose.at().plus(new Vec(0, 3 * easel.wave(0.5, phase)));
        easel.faded(Math.min(1, size), () -> easel.put("star-glow", at));
        if (pose.countdown() != Pose.NEVER) {
            easel.ring(at, 33, pose.amount(), pose.countdown() < HURRY_TICKS ? Theme.CORAL : Theme.CREAM);
        }
        double turn = 0.84 + 0.08 * easel.wave(0.7, phase);
        easel.put("star", at, 7 * easel.wave(0.35, phase) + 120 * (size - 1), turn * size, 0.9 * size);
        double glint = easel.wave(0.4, 3 * phase);
        if (glint > 0.8) {
            double flare = 4 * size * (glint - 0.8);
            easel.put("bits/sparkle", at.plus(new Vec(-11, -12)), 90 * easel.time(), flare, flare);
        }
    }
}
