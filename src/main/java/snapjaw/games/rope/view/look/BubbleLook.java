package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;

/** A soap bubble that wobbles. */
final class BubbleLook {
    private BubbleLook() {}

    static void draw(Easel easel, Vec at, double size) {
        double wobble = 0.04 * easel.wave(1.1, at.x() / 80);
        easel.put("bubble", at, 0, size * (1 + wobble), size * (1 - wobble));
    }
}
