package snapjaw.games.jelly.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Hero;

/** Makes a new challenge from a proven course by moving its fruit to other places that the proof passes. */
public final class FruitHunt {
    /** A fruit goes well clear of the start and of where any fruit used to be. */
    private static final double CLEARANCE = 300;

    private FruitHunt() {}

    /** The solution of the new course, which holds the course itself. */
    public static Replay<Course, Controls> rehide(Replay<Course, Controls> solution, Random random) {
        Course course = solution.level();
        List<Vec> places = new ArrayList<>();
        play(course, solution, hero -> {
            Vec at = new Vec(
                    Math.rint(hero.centre().x()), Math.rint(hero.centre().y()));
            boolean atTopOfJump =
                    !hero.isSupported() && Math.abs(hero.blob().velocity().y()) < 60;
            if ((atTopOfJump || hero.isClinging())
                    && Stream.concat(
                                    course.fruits().stream(), Stream.concat(places.stream(), Stream.of(course.start())))
                            .allMatch(old -> old.distance(at) > CLEARANCE)) {
                places.add(at);
            }
        });
        places.addAll(course.fruits().subList(0, Math.max(0, Course.FRUITS - places.size())));
        int third = places.size() / Course.FRUITS;
        List<Vec> fruits = IntStream.range(0, Course.FRUITS)
                .mapToObj(i -> places.get(i * third + random.nextInt(third)))
                .toList();
        return play(course.withFruits(fruits), solution, hero -> {});
    }

    private static Replay<Course, Controls> play(
            Course course, Replay<Course, Controls> inputs, Consumer<Hero> watcher) {
        Run<Course, Controls, Happening, Adventure> run = Adventure.ENGINE.start(course, 0);
        while (run.tick() < inputs.ticks()) {
            run.step(inputs.inputAt(run.tick(), Controls.IDLE));
            watcher.accept(run.simulation().hero());
        }
        return run.replay();
    }
}
