package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Pose;

/** A wooden crate. A heavy one has an iron weight stencilled on it. */
final class CrateLook {
    private static final double DRAWN_SIDE = 62;
    private static final double HEAVY = 2;

    private CrateLook() {}

    static void draw(Easel easel, Pose pose, Crate toy) {
        if (!pose.active()) {
            return;
        }
        // Rasterised in steps of its size, so that a large crate stays sharp.
        double size = Math.ceil(Math.max(toy.width(), toy.height()) / DRAWN_SIDE);
        double side = DRAWN_SIDE * size;
        Vec at = pose.at();
        easel.sprites()
                .get("rope/crate", size)
                .draw(easel.g(), at.x(), at.y(), Math.toRadians(pose.angle()), toy.width() / side, toy.height() / side);
        if (toy.weight() >= HEAVY) {
            double scale = Math.min(1, 0.62 * Math.min(toy.width(), toy.height()) / DRAWN_SIDE);
            easel.put("weight", at, pose.angle(), scale, scale);
        }
    }
}
