package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Toy;

/**
 * A level and its solution, written together: play a little, put the next toy where the fruit has got
 * to, and play on.
 */
final class Draft {
    /** The height of the mouth of a crocodile who sits in the river. */
    static final double RIVER_MOUTH = 560;

    private static final int LONGEST_WAIT = 8 * Field.TICKS_PER_SECOND;

    /** The crocodile waits in a corner until he is placed. */
    private final List<Toy> toys = new ArrayList<>(List.of(Crocodile.eager(Vec.ZERO)));

    private Plan plan = Plan.NOTHING;
    private int now;

    /** Null once a new toy may have changed the past. */
    private @Nullable RopeWorld world;

    /** A copy to try something out on. */
    Draft fork() {
        Draft fork = new Draft();
        fork.toys.clear();
        fork.toys.addAll(toys);
        fork.plan = plan;
        fork.now = now;
        return fork;
    }

    /** Returns the toy's index. */
    int add(Toy toy) {
        toys.add(toy);
        world = null;
        return toys.size() - 1;
    }

    void place(Crocodile crocodile) {
        toys.set(0, crocodile);
        world = null;
    }

    void act(Action action) {
        plan = plan.then(now, action);
    }

    void waitFor(int ticks) {
        now += ticks;
    }

    /** Waits until the first fruit in play meets a condition, and tells whether it did. */
    boolean waitUntil(Predicate<Scene.FruitState> condition) {
        for (int limit = now + LONGEST_WAIT; now < limit && playing(); now++) {
            if (condition.test(fruit())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the toys keep clear of each other. The crocodile counts once he is placed. */
    boolean tidy() {
        boolean placed = !toys.getFirst().at().equals(Vec.ZERO);
        return Layout.clutter(toys.subList(placed ? 0 : 1, toys.size())) == 0;
    }

    boolean playing() {
        return !world().outcome().isOver();
    }

    RopeWorld world() {
        if (world == null) {
            world = new Trial(level("Draft", Scenery.MORNING)).start();
        }
        return Trial.playOn(world, plan, now);
    }

    Scene.FruitState fruit() {
        List<Scene.FruitState> fruits = world().fruits();
        return fruits.stream()
                .filter(fruit -> fruit.fate() == Fate.IN_PLAY)
                .findFirst()
                .orElse(fruits.getFirst());
    }

    int now() {
        return now;
    }

    Plan plan() {
        return plan;
    }

    RopeLevel level(String name, Scenery scenery) {
        return RopeLevel.of(name, scenery, toys);
    }

    /** Whole units keep a level's file readable. */
    static Vec rounded(Vec point) {
        return new Vec(Math.rint(point.x()), Math.rint(point.y()));
    }
}
