package snapjaw.games.rope.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jbox2d.dynamics.World;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;

/** What the parts of one world share. */
final class Stage {
    final World world;
    final long seed;
    final Map<String, Load> loads = new HashMap<>();
    final List<Fruit.Live> fruits = new ArrayList<>();
    final List<Line> lines = new ArrayList<>();
    private final List<RopeEvent> events = new ArrayList<>();
    int tick;
    int stars;
    boolean upwards;

    Stage(long seed, int mostRopes) {
        world = Bodies.world(mostRopes);
        this.seed = seed;
    }

    /** The fruit or crate with an id that the level has checked. */
    Load load(String id) {
        return Objects.requireNonNull(loads.get(id));
    }

    /** The first fruit in play whose centre is within {@code reach} of a point. */
    Fruit.@Nullable Live fruitNear(Vec point, double reach) {
        for (Fruit.Live fruit : fruits) {
            if (fruit.inPlay() && fruit.at().distance(point) < reach) {
                return fruit;
            }
        }
        return null;
    }

    void emit(RopeEvent event) {
        events.add(event);
    }

    List<RopeEvent> takeEvents() {
        List<RopeEvent> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    void sync(Tape tape) {
        tick = tape.sync(tick);
        stars = tape.sync(stars);
        upwards = tape.sync(upwards);
        lines.forEach(line -> line.sync(tape));
    }
}
