package snapjaw.games.rope.view.look;

import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Scenery;

/** What drifts through the air of each world, behind the toys: leaves, rain or fireflies. */
final class Weather {
    private static final Color RAIN = Color.web("#dff3ff66");

    /** Multiples of this, less their whole part, spread evenly without a pattern. */
    static final double GOLDEN = 0.618;

    private Weather() {}

    /** Things fall the way that gravity points, which shows a flipped world at a glance. */
    static void draw(Easel easel, Scenery scenery, boolean upwards) {
        switch (scenery) {
            case MORNING, MANGROVE, SUNSET -> leaves(easel, upwards);
            case STORM -> rain(easel, upwards);
            case CAVE, NIGHT -> fireflies(easel);
        }
        for (int i = 0; upwards && i < 14; i++) {
            easel.g().setGlobalAlpha(0.3);
            easel.put("gravity-arrow", place(i, easel.time() * 0.22, true), 180, 0.5, 0.5);
            easel.g().setGlobalAlpha(1);
        }
    }

    private static Vec place(int index, double falls, boolean upwards) {
        double down = (index * 0.377 + falls) % 1;
        return new Vec(index * GOLDEN % 1 * Field.WIDTH, (upwards ? 1 - down : down) * (Field.WATER + 20) - 20);
    }

    private static void leaves(Easel easel, boolean upwards) {
        easel.g().setGlobalAlpha(0.55);
        for (int i = 1; i <= 4; i++) {
            double sway = easel.wave(0.22, i);
            Vec at = place(i, easel.time() * 0.04, upwards).plus(new Vec(46 * sway, 0));
            easel.put("bits/leaf", at, 40 * easel.wave(0.22, i + 1.5), 0.8, 0.8);
        }
        easel.g().setGlobalAlpha(1);
    }

    private static void rain(Easel easel, boolean upwards) {
        for (int i = 0; i < 40; i++) {
            Vec at = place(i, easel.time() * (1 + i % 4 * 0.1), upwards);
            at = at.plus(new Vec(60 - at.y() / 5, 0));
            easel.line(at, at.plus(new Vec(5, -25)), RAIN, 1.5);
        }
    }

    private static void fireflies(Easel easel) {
        for (int i = 1; i <= 14; i++) {
            Vec wander = new Vec(50 * easel.wave(0.07, i), 30 * easel.wave(0.11, 2 * i));
            easel.g().setGlobalAlpha(0.5 + 0.45 * easel.wave(0.35, 5 * i));
            easel.put("bits/glow", place(i, 0, false).plus(wander), 0);
        }
        easel.g().setGlobalAlpha(1);
    }
}
