package snapjaw.games.rope.view.look;

import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Pulley;

/** Two wheels, and the rope between them while it holds. */
final class PulleyLook {
    private PulleyLook() {}

    static void draw(Easel easel, Pose pose, Pulley toy) {
        if (pose.active()) {
            CordLook.span(easel.g(), toy.at(), toy.over());
        }
        double turn = toy.at().x() < toy.over().x() ? -pose.angle() : pose.angle();
        easel.put("pulley", toy.at(), turn);
        easel.put("pulley", toy.over(), turn);
    }
}
