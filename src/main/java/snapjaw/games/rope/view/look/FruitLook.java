package snapjaw.games.rope.view.look;

import javafx.geometry.Rectangle2D;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** A pineapple, and the bubble that it may ride in. */
final class FruitLook {
    private static final double GETAWAY_TICKS = 100;

    /** Units/s above which a fruit leaves a streak. */
    private static final double FAST = 380;

    private FruitLook() {}

    static void draw(Easel easel, Scene.FruitState fruit, Pose pose, Squash.Dent dent) {
        if (fruit.fate() == Fate.STOLEN) {
            drawGetaway(easel, pose.at(), fruit.age() / GETAWAY_TICKS);
        }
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
            drawStreak(easel, pose.at(), fruit.velocity());
            easel.within(pose.at(), dent.degrees(), () -> {
                easel.g().scale(1 - dent.depth(), 1 + dent.depth());
                easel.put("fruit", Vec.ZERO, pose.angle() - dent.degrees());
            });
        }
    }

    private static void drawStreak(Easel easel, Vec at, Vec velocity) {
        double haste = Math.min(1, velocity.length() / FAST - 1);
        if (haste > 0) {
            easel.faded(
                    haste, () -> easel.put("bits/streak", at, Math.toDegrees(velocity.angle()), 0.7 + 0.5 * haste, 1));
        }
    }

    /** The ant spreads its wings and flies off with the fruit in its legs. */
    private static void drawGetaway(Easel easel, Vec from, double progress) {
        double side = from.x() < Field.WIDTH / 2 ? -1 : 1;
        Vec at = from.plus(new Vec(side * 420 * progress, -900 * progress).times(Math.min(progress, 2)));
        easel.within(at, side * 14 * progress + 6 * easel.wave(2, 0), () -> {
            easel.put("fruit", Vec.ZERO);
            easel.put("carrier-wings", new Vec(0, -58), 0, side, 0.75 + 0.3 * easel.wave(13, 0));
            easel.put(easel.wave(6, 0) > 0 ? "ant-0" : "ant-1", new Vec(0, -54), 0, side, 1);
        });
    }

    /** A fruit that is out of sight but may come back has a marker at the edge. */
    static void drawMarker(Easel easel, Scene.FruitState fruit, Vec at, Rectangle2D visible) {
        Vec edge = new Vec(
                Math.clamp(at.x(), visible.getMinX() + 34, visible.getMaxX() - 34),
                Math.max(at.y(), visible.getMinY() + 34));
        if (fruit.fate() == Fate.IN_PLAY && edge.distance(at) > 34 + Fruit.RADIUS) {
            easel.put("marker", edge, Math.toDegrees(at.minus(edge).angle()));
            easel.put("fruit", edge.plus(new Vec(0, 4)), 0, 0.38, 0.38);
        }
    }
}
