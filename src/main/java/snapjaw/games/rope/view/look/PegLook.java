package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Pose;

/** A flower that throws a rope. Dots circle its reach until it has. */
final class PegLook {
    private static final double DOT_SPACING = 24;

    private PegLook() {}

    static void drawReach(Easel easel, Pose pose, Peg toy) {
        int count = pose.active() ? (int) (2 * Math.PI * toy.radius() / DOT_SPACING) : 0;
        for (int i = 0; i < count; i++) {
            double radians = 2 * Math.PI * i / count + 10 * easel.time() / toy.radius();
            easel.put("bits/dot", toy.at().plus(Vec.polar(radians, toy.radius())), 0);
        }
    }

    static void draw(Easel easel, Pose pose) {
        double size = pose.active() ? 1 + 0.06 * easel.wave(0.8, pose.at().x()) : 0.8;
        easel.put("peg", pose.at(), pose.active() ? 10 * easel.time() : 0, size, size);
    }
}
