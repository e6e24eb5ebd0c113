package snapjaw.games.jelly.view.adventure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.view.gadgets.Brush;
import snapjaw.ui.art.Ease;

/** Draws the berries, home, and the fruit, which follows the hero once it is picked and flies into the jar at the end. */
final class Prizes {
    static final List<String> FRUITS = List.of("cherries", "banana", "pineapple");

    /** The hero's eyes go to a fruit that is this near. */
    private static final double TEMPTING = 260;

    /** A fruit outside the window is pointed to when it is this near the window's edge. */
    private static final double SCENT = 420;

    /** Pointers keep clear of the window's edge, the HUD along its top, and a replay's bar along its bottom. */
    private static final Insets POINTER_MARGIN = new Insets(120, 58, 124, 58);

    /** A pointer grows and shrinks over this much of the camera's travel. */
    private static final double POINTER_GROWTH = 40;

    private static final double SMALL = 0.6;
    private static final double LEASH = 40;
    private static final Vec OVER_THE_SHOULDER = new Vec(0, -52);
    private static final Vec LID = new Vec(0, -175);
    private static final Vec POLE_TOP = new Vec(0, -236);

    /** At home, each fruit sets off this long after the one before. */
    private static final int DELIVERY_TICKS = 14;

    /** A picked fruit. */
    private static final class Follower {
        private final int fruit;
        private Vec last;
        private Vec now;
        private double size;

        Follower(int fruit, Vec at, double size) {
            this.fruit = fruit;
            this.size = size;
            last = at;
            now = at;
        }

        void approach(Vec place, double wantedSize) {
            last = now;
            now = now.towards(place, 0.16);
            size += (wantedSize - size) * 0.08;
        }
    }

    private final Adventure adventure;
    private final Course course;
    private final List<Follower> train = new ArrayList<>();

    Prizes(Adventure adventure) {
        this.adventure = adventure;
        course = adventure.course();
        Vec shoulder = adventure.hero().centre().plus(OVER_THE_SHOULDER);
        IntStream.range(0, Course.FRUITS)
                .filter(adventure::isEaten)
                .forEach(fruit ->
                        train.add(new Follower(fruit, shoulder.plus(new Vec(-LEASH * (train.size() + 1), 0)), SMALL)));
    }

    Optional<Vec> fruitInSight() {
        return waiting()
                .mapToObj(course.fruits()::get)
                .filter(fruit -> fruit.distance(adventure.hero().centre()) < TEMPTING)
                .findFirst();
    }

    private IntStream waiting() {
        return IntStream.range(0, Course.FRUITS).filter(fruit -> !adventure.isEaten(fruit));
    }

    void tick() {
        IntStream.range(0, Course.FRUITS)
                .filter(fruit -> adventure.isEaten(fruit) && train.stream().noneMatch(each -> each.fruit == fruit))
                .forEach(fruit -> train.add(new Follower(fruit, course.fruits().get(fruit), 1.6)));
        int ticksAtHome = adventure.site().ticks() - adventure.ticks();
        Vec leader = adventure.hero().centre().plus(OVER_THE_SHOULDER);
        for (int i = 0; i < train.size(); i++) {
            Follower follower = train.get(i);
            if (ticksAtHome > DELIVERY_TICKS * (i + 1)) {
                follower.approach(course.goal().plus(LID), 0);
            } else {
                Vec behind = follower.now.minus(leader).unit();
                follower.approach(leader.plus(new Vec(behind.x() > 0 ? LEASH : -LEASH, 0)), SMALL);
            }
            leader = follower.now;
        }
    }

    void draw(Brush brush) {
        double time = brush.seconds();
        waiting().forEach(i -> {
            Vec at = course.fruits().get(i).plus(new Vec(0, 5 * Math.sin(time * 2.6 + i)));
            brush.put("halo", at, time * 0.7, 1, 1);
            brush.put(FRUITS.get(i), at, 0.14 * Math.sin(time * 1.9 + i), 1, 1);
        });
        List<Vec> berries = course.berries();
        for (int i = 0; i < berries.size(); i++) {
            if (!adventure.isPicked(i)) {
                brush.put("berry", berries.get(i).plus(new Vec(0, 4 * Math.sin(time * 4 - i * 0.8))));
            }
        }
        drawHome(brush);
        for (Follower follower : train) {
            double bob = Math.sin(time * 4 + 2 * follower.fruit);
            Vec at = follower.last.towards(follower.now, brush.blend()).plus(new Vec(0, 4 * bob));
            brush.put(FRUITS.get(follower.fruit), at, 0.12 * bob, follower.size, follower.size);
        }
    }

    private void drawHome(Brush brush) {
        double time = brush.seconds();
        Vec goal = course.goal();
        brush.put("home", goal);
        brush.put("pennant", goal.plus(POLE_TOP), 0.07 * Math.sin(time * 5), 1 + 0.08 * Math.sin(time * 7), 1);
        double joy = adventure.outcome().isOver() ? 70 : 18;
        for (int friend = 1; friend <= 2; friend++) {
            double hop = Math.abs(Math.sin(time * (4 + friend)));
            double stretch = 0.85 + 0.25 * Math.min(1, 2 * hop);
            brush.put("friend-" + friend, goal.plus(new Vec(62 + 58 * friend, -joy * hop)), 0, 1 / stretch, stretch);
        }
    }

    /** Shows the way to any fruit that is just out of sight, so that none is passed without knowing. */
    void drawPointers(Brush brush) {
        Rectangle2D view = brush.view();
        waiting().forEach(i -> {
            Vec fruit = course.fruits().get(i);
            double outside = fruit.distance(nearestIn(view, Insets.EMPTY, fruit));
            if (outside > 0 && outside < SCENT) {
                Vec at = nearestIn(view, POINTER_MARGIN, fruit);
                double size = Ease.OUT.at(Math.min(outside, SCENT - outside) / POINTER_GROWTH);
                brush.put("pointer", at, fruit.minus(at).angle(), size, size);
                brush.put(FRUITS.get(i), at, 0, SMALL * size, SMALL * size);
            }
        });
    }

    private static Vec nearestIn(Rectangle2D view, Insets margin, Vec point) {
        // Not Math.clamp, which refuses a window that is narrower than the margins.
        return new Vec(
                Math.min(Math.max(point.x(), view.getMinX() + margin.getLeft()), view.getMaxX() - margin.getRight()),
                Math.min(Math.max(point.y(), view.getMinY() + margin.getTop()), view.getMaxY() - margin.getBottom()));
    }
}
