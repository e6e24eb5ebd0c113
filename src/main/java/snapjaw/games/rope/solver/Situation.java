package snapjaw.games.rope.solver;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snapjaw.core.Checksum;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Ant;
import snapjaw.games.rope.model.Bubble;
import snapjaw.games.rope.model.Carrier;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.Crate;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.MovingThorns;
import snapjaw.games.rope.model.Peg;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Seesaw;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.TimedThorns;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.Winch;

/** Hashes a world at two grains, so that a search can tell what is new. */
final class Situation {
    /** The coarse grid, in units. */
    private static final double REGION = 200;

    /** The fine grid at a fineness of one: units, units/s and ticks. */
    private static final double PLACE = 28;

    private static final double SPEED = 90;
    private static final double MOMENT = 14;

    private final List<Integer> spendable;
    private final List<Integer> bodies;
    private final boolean clocked;

    Situation(RopeLevel level) {
        spendable = indices(level, toy -> toy instanceof Star || toy instanceof Bubble || toy instanceof Peg);
        bodies = indices(
                level,
                toy -> toy instanceof Crate || toy instanceof Seesaw || toy instanceof Slider || toy instanceof Winch);
        clocked = level.toys().stream().anyMatch(Situation::keepsTime);
    }

    private static List<Integer> indices(RopeLevel level, Predicate<Toy> wanted) {
        return IntStream.range(0, level.toys().size())
                .filter(index -> wanted.test(level.toys().get(index)))
                .boxed()
                .toList();
    }

    private static boolean keepsTime(Toy toy) {
        return toy instanceof MovingThorns
                || toy instanceof TimedThorns
                || toy instanceof Carrier
                || toy instanceof Ant
                || (toy instanceof Star star && star.seconds() > 0)
                || (toy instanceof Crocodile crocodile && crocodile.jaw() != Crocodile.Jaw.EAGER);
    }

    /** The same for scenes in which the same things have been used up, and the fruits are in the same regions. */
    long coarse(Scene scene) {
        Checksum hash = new Checksum().add(scene.upwards());
        spendable.forEach(toy -> hash.add(scene.poses().get(toy).active()));
        scene.lines().forEach(line -> hash.add(line.status() == Scene.Status.TIED));
        for (Scene.FruitState fruit : scene.fruits()) {
            hash.add(fruit.inBubble()).add(fruit.fate() == Fate.IN_PLAY);
            add(hash, fruit.at(), REGION);
        }
        return hash.value();
    }

    /** The same for scenes that will go on in much the same way. */
    long fine(Scene scene, long coarse, int fineness) {
        Checksum hash = new Checksum().add(coarse);
        for (Scene.FruitState fruit : scene.fruits()) {
            if (fruit.fate() == Fate.IN_PLAY) {
                add(hash, fruit.at(), PLACE / fineness);
                add(hash, fruit.velocity(), SPEED / fineness);
            }
        }
        for (int toy : bodies) {
            Pose pose = scene.poses().get(toy);
            add(hash, pose.at(), PLACE / fineness);
            hash.add(Math.round(pose.amount() * 10));
        }
        for (Control control : scene.controls()) {
            if (control.action() instanceof Action.Move move) {
                hash.add((long) move.to() * 4 * fineness / Action.FULL);
            }
        }
        return hash.add(clocked ? Math.round(scene.tick() * fineness / MOMENT) : 0L)
                .value();
    }

    private static void add(Checksum hash, Vec point, double cell) {
        hash.add(Math.round(point.x() / cell)).add(Math.round(point.y() / cell));
    }
}
