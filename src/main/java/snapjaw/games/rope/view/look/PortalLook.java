package snapjaw.games.rope.view.look;

import snapjaw.core.Vec;
import snapjaw.games.rope.model.Portal;

/** A pair of hollow logs. Each pair has a colour and a sign of its own. */
final class PortalLook {
    private static final int KINDS = 3;

    private PortalLook() {}

    static void draw(Easel easel, Portal toy, int pair) {
        mouth(easel, toy.at(), toy.angle(), pair);
        mouth(easel, toy.exit(), toy.exitAngle(), pair);
    }

    private static void mouth(Easel easel, Vec at, double angle, int pair) {
        easel.within(at, angle, () -> {
            easel.put("portal-" + pair % KINDS, Vec.ZERO, 0, 1, 1 + 0.025 * easel.wave(0.9, pair));
            for (int mote = 0; mote < 4; mote++) {
                double out = 1 - (0.6 * easel.time() + mote / 4.0) % 1;
                double size = 0.7 * Math.sin(Math.PI * out);
                easel.put("bits/sparkle", new Vec(6 + 42 * out, (mote * 3 % 4 - 1.5) * (8 + 14 * out)), 0, size, size);
            }
        });
    }
}
