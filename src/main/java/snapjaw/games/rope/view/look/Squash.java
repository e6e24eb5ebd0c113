package snapjaw.games.rope.view.look;

import java.util.HashMap;
import java.util.Map;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Scene;

/** How fruit gives when its speed changes at a stroke: on a toadstool, on a plank, or as a rope snaps tight. */
final class Squash {
    /** A change of speed in one tick, in units/s, that shows, and the one that shows in full. */
    private static final double LEAST_BLOW = 120;

    private static final double FULL_BLOW = 700;
    private static final double DEEPEST = 0.3;
    private static final double TICKS = 18;

    /**
     * A fruit's change of shape.
     *
     * @param degrees the line along which it is flattened
     * @param depth the share of its size that it loses along that line; negative as it springs back
     */
    record Dent(double degrees, double depth) {
        static final Dent NONE = new Dent(0, 0);
    }

    private record Blow(Vec change, int tick) {}

    private final Map<Integer, Blow> lastBlows = new HashMap<>();
    private Scene before;

    Squash(Scene first) {
        before = first;
    }

    void tick(Scene scene) {
        for (int i = 0; scene.tick() == before.tick() + 1 && i < scene.fruits().size(); i++) {
            Scene.FruitState fruit = scene.fruits().get(i);
            Vec change = fruit.velocity().minus(before.fruits().get(i).velocity());
            if (fruit.fate() == Fate.IN_PLAY && change.length() > LEAST_BLOW) {
                lastBlows.put(fruit.toy(), new Blow(change, scene.tick()));
            }
        }
        lastBlows.values().removeIf(blow -> blow.tick() > scene.tick() || blow.tick() + TICKS <= scene.tick());
        before = scene;
    }

    Dent of(Scene.FruitState fruit) {
        Blow blow = lastBlows.get(fruit.toy());
        if (blow == null) {
            return Dent.NONE;
        }
        double age = (before.tick() - blow.tick()) / TICKS;
        double strength = Math.min(1, blow.change().length() / FULL_BLOW);
        return new Dent(
                Math.toDegrees(blow.change().angle()), DEEPEST * strength * (1 - age) * Math.cos(3 * Math.PI * age));
    }
}
