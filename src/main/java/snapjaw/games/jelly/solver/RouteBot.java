package snapjaw.games.jelly.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import snapjaw.core.BadInputException;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.course.Waypoint;
import snapjaw.games.jelly.model.gadgets.Happening;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Hero;

/**
 * Plays a course along its route. When a leg fails, it goes back a little and tries other timings.
 * JBox2D can't copy a world, so going back means simulating again from the start.
 */
public final class RouteBot {
    private final Course course;
    private final List<Waypoint> route = new ArrayList<>();
    private final List<Leg> legs = new ArrayList<>();
    private final Random random;
    private int furthest;
    private Vec stuckAt;

    public RouteBot(Course course, long seed) {
        this.course = course;
        route.addAll(course.route());
        route.add(new Waypoint(course.goal().x(), course.goal().y() - Hero.RADIUS, null, null, false));
        route.forEach(waypoint -> legs.add(Leg.direct(waypoint)));
        random = new Random(seed);
        stuckAt = course.start();
    }

    /** A win with every fruit and no pop. If none turns up within so many tries, the refusal says how far it got. */
    public Replay<Course, Controls> solve(int tries) {
        int failures = 0;
        for (int attempt = 0; attempt < tries && !Thread.currentThread().isInterrupted(); attempt++) {
            Run<Course, Controls, Happening, Adventure> run = Adventure.ENGINE.start(course, 0);
            int failed = play(run);
            Adventure adventure = run.simulation();
            if (adventure.outcome() == Outcome.WON && adventure.fruitCount() == Course.FRUITS) {
                return run.replay();
            }
            failures = failed > furthest ? 0 : failures + 1;
            if (failed >= furthest) {
                furthest = failed;
                stuckAt = adventure.hero().centre();
            }
            int from = Math.max(0, failed - random.nextInt(2 + Math.min(failures / 4, 3)));
            for (int i = from; i < legs.size(); i++) {
                boolean varies = i == from || (i <= failed && random.nextInt(3) == 0);
                legs.set(i, varies ? Leg.varied(route.get(i), random, failures) : Leg.direct(route.get(i)));
            }
        }
        Waypoint missed = route.get(furthest);
        throw new BadInputException(
                "jelly.problem.route",
                furthest,
                Math.round(missed.x()),
                Math.round(missed.y()),
                Math.round(stuckAt.x()),
                Math.round(stuckAt.y()));
    }

    /** Returns the index of the leg on which the run ended. */
    private int play(Run<Course, Controls, Happening, Adventure> run) {
        Adventure adventure = run.simulation();
        Controls controls = Controls.IDLE;
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            int patience = leg.patience(adventure.hero().centre());
            int decision = 0;
            while (!leg.isDone(adventure)) {
                if (run.tick() % Leg.TICKS_PER_DECISION == 0) {
                    controls = leg.decide(decision++, adventure.hero());
                }
                run.step(controls);
                if (decision > patience || adventure.site().isPopped() || adventure.outcome() == Outcome.WON) {
                    return i;
                }
            }
        }
        return legs.size() - 1;
    }
}
