package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** A pineapple, and the bubble that it may ride in. */
final class FruitLook {
    private FruitLook() {}

    static void draw(Easel easel, Scene.FruitState fruit, Pose pose) {
        if (!pose.active() || fruit.fate() == Fate.EATEN) {
            return;
        }
        if (fruit.fate() == Fate.SUNK) {
            easel.g().setGlobalAlpha(Math.min(1, 3 * (1 - pose.amount())));
            Vec drift = new Vec(8 * Math.sin(7 * pose.amount()), 0);
            easel.put("fruit", pose.at().plus(drift), pose.angle() + 50 * pose.amount());
            easel.g().setGlobalAlpha(1);
        } else if (fruit.inBubble()) {
            easel.put("fruit", pose.at().plus(new Vec(0, 7)), pose.angle() + 6 * easel.wave(0.6, 0), 0.86, 0.86);
            BubbleLook.draw(easel, pose.at(), 1.12);
        } else {
            easel.put("fruit", pose.at(), pose.angle());
        }
    }
}
