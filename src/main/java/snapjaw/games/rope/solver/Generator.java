package snapjaw.games.rope.solver;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Star;
import snapjaw.games.rope.model.Toy;

/** Makes a level from a seed, and proves it as the campaign's levels are proven. */
public final class Generator {
    /** Kinds of toy, not counting the crocodile, fruit, stars and plain ropes. */
    public static final int LEAST_TOYS = 2;

    public static final int LEAST_TIMED_ACTIONS = 2;

    /** An action is timed if making it, and all after it, this many ticks later spoils the plan. */
    private static final int LATE = 40;

    /** The least width, in units, that the fruit's path must cover. */
    private static final double LEAST_SPAN = 450;

    /** Every one must be perfect: stricter than {@link Hands#ENOUGH}, so that another sample will agree. */
    private static final int SHAKEN_TRIES = 80;

    /** A level with the plan that three-stars it. */
    public record Result(RopeLevel level, Plan plan) {}

    private Generator() {}

    /** The same seed always gives the same level. */
    public static Result generate(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Scenery scenery = Scenery.values()[random.nextInt(Scenery.values().length)];
        while (true) {
            int links = random.nextInt(2, 4);
            Optional<Result> result =
                    new Improviser(random).draft(links).flatMap(draft -> finish(draft, "No. " + seed, scenery));
            if (result.isPresent()) {
                return result.get();
            }
        }
    }

    private static Optional<Result> finish(Draft draft, String name, Scenery scenery) {
        Trial bare = new Trial(draft.level(name, scenery));
        Plan plan = draft.plan();
        if (kindsOfToy(bare.level()) < LEAST_TOYS || !fillsStage(bare, plan)) {
            return Optional.empty();
        }
        Optional<List<Vec>> stars = StarPlacer.place(bare, plan);
        if (stars.isEmpty()) {
            return Optional.empty();
        }
        stars.get().forEach(at -> draft.add(new Star(at, 0)));
        Trial trial = new Trial(draft.level(name, scenery));
        boolean proven = trial.perfect(plan)
                && timedActions(trial, plan) >= LEAST_TIMED_ACTIONS
                && IntStream.range(0, plan.steps().size()).noneMatch(i -> trial.perfect(plan.without(i)))
                && Hands.neverFails(trial, plan, SHAKEN_TRIES)
                && !Proof.idlingWins(trial)
                && !Proof.oneSwipeIsPerfect(trial);
        return proven ? Optional.of(new Result(trial.level(), plan)) : Optional.empty();
    }

    static long kindsOfToy(RopeLevel level) {
        Set<Class<?>> basics = Set.of(Crocodile.class, Fruit.class, Star.class, Rope.class);
        return level.toys().stream()
                .map(Toy::getClass)
                .distinct()
                .filter(kind -> !basics.contains(kind))
                .count();
    }

    static long timedActions(Trial trial, Plan plan) {
        int size = plan.steps().size();
        return IntStream.range(0, size)
                .filter(i -> !trial.perfect(plan.shifted(i, size, LATE)))
                .count();
    }

    /** Whether the fruit stays in view, and travels far. */
    private static boolean fillsStage(Trial trial, Plan plan) {
        List<Vec> path =
                trial.path(plan).stream().map(fruits -> fruits.getFirst().at()).toList();
        var xs = path.stream().mapToDouble(Vec::x).summaryStatistics();
        return xs.getMax() - xs.getMin() >= LEAST_SPAN && path.stream().allMatch(at -> Layout.outside(at, 0) == 0);
    }
}
