package snapjaw.games.rope.view.look;

import snapjaw.games.rope.model.Bouncer;
import snapjaw.games.rope.model.Pose;

/** A springy toadstool. */
final class BouncerLook {
    private static final double DRAWN_LENGTH = 120;

    private BouncerLook() {}

    static void draw(Easel easel, Pose pose, Bouncer toy) {
        double squash = 0.5 * pose.amount() * Math.cos(14 * (1 - pose.amount()));
        double size = Math.ceil(toy.length() / DRAWN_LENGTH);
        easel.sprites()
                .get("rope/bouncer", size)
                .draw(
                        easel.g(),
                        pose.at().x(),
                        pose.at().y(),
                        Math.toRadians(pose.angle()),
                        toy.length() / DRAWN_LENGTH / size * (1 + 0.2 * squash),
                        (1 - squash) / size);
    }
}
