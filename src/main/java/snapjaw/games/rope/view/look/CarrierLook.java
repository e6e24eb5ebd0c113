package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.Pose;

/** A bee that carries a rope along a dotted way. */
final class CarrierLook {
    private CarrierLook() {}

    static void drawPath(Easel easel, Carrier toy) {
        Vec from = toy.at();
        for (Vec point : toy.path()) {
            easel.dots(from, point);
            from = point;
        }
        if (toy.path().size() > 1) {
            easel.dots(from, toy.at());
        }
    }

    static void draw(Easel easel, Pose pose) {
        double facing = Geometry.heading(pose.angle()).x() < -0.01 ? -1 : 1;
        double lean = 4 * easel.wave(1.5, 0);
        Vec back = pose.at().plus(new Vec(-2 * facing, -34));
        easel.put("carrier-wings", back, lean, facing, 0.75 + 0.3 * easel.wave(13, 0));
        easel.put("carrier", pose.at(), lean, facing, 1);
    }
}
