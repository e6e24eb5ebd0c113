package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Geometry;
import snapjaw.games.rope.model.Pose;

/** A puffer fish, which deflates as it blows. */
final class PufferLook {
    private PufferLook() {}

    static void draw(Easel easel, Pose pose) {
        double breath = 1 + 0.03 * easel.wave(0.7, pose.at().y());
        double upright = Geometry.heading(pose.angle()).x() < -0.01 ? -1 : 1;
        Vec recoil = Geometry.heading(pose.angle()).times(-12 * pose.amount());
        double squeeze = pose.amount();
        easel.put(
                "puffer",
                pose.at().plus(recoil),
                pose.angle(),
                breath + 0.12 * squeeze,
                upright * (breath - 0.36 * squeeze));
    }
}
