package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Star;

/** Spreads three stars along a solution's path, where unsteady hands will also pass. */
final class StarPlacer {
    private static final int SHAKEN_TRIES = 14;

    /** Units: how near every shaken path must come, between two candidates, and between two stars. */
    private static final double SURE_REACH = Star.REACH - 7;

    private static final double SPACING = 22;
    private static final double LEAST_APART = 85;

    /** A star nearer than this to the fruit, in units, would be a gift. */
    private static final double FROM_START = 160;

    /** Stars further apart than this, in units, are no better. */
    private static final double WELL_APART = 300;

    /** Worth, in units of distance, of a star that has an action to itself, and of a free one. */
    private static final double EARNED = 70;

    private static final double FREE = -200;

    /** {@code leg} counts the actions before it. */
    private record Spot(Vec at, int leg, double worth) {}

    private StarPlacer() {}

    /** The stars that the level lacks, or nothing if the plan is unsteady or leaves no room. */
    static Optional<List<Vec>> place(Trial trial, Plan plan) {
        List<List<List<Scene.FruitState>>> shaken = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < SHAKEN_TRIES; i++) {
            List<List<Scene.FruitState>> path = trial.path(Hands.shaken(plan, random));
            if (!path.getLast().stream().allMatch(fruit -> fruit.fate() == Fate.EATEN)) {
                return Optional.empty();
            }
            shaken.add(path);
        }
        List<Spot> given = trial.level().all(Star.class).stream()
                .map(star -> new Spot(star.at(), -1, 0))
                .toList();
        return best(given, spots(trial, plan, shaken), 0)
                .map(spots -> spots.stream().skip(given.size()).map(Spot::at).toList());
    }

    private static List<Spot> spots(Trial trial, Plan plan, List<List<List<Scene.FruitState>>> shaken) {
        List<List<Scene.FruitState>> path = trial.path(plan);
        List<List<Scene.FruitState>> idle = trial.path(Plan.NOTHING);
        List<Spot> spots = new ArrayList<>();
        for (int tick = 0; tick < path.size(); tick++) {
            for (Scene.FruitState fruit : path.get(tick)) {
                Vec at = Draft.rounded(fruit.at());
                if (fruit.fate() == Fate.IN_PLAY
                        && Layout.outside(at, 0) == 0
                        && spots.stream().allMatch(spot -> spot.at.distance(at) > SPACING)
                        && !passes(path.subList(0, 1), at, FROM_START)
                        && Layout.clutter(new Star(at, 0), trial.level().toys()) == 0
                        && shaken.stream().allMatch(other -> passes(other, at, SURE_REACH))) {
                    spots.add(new Spot(at, plan.stepsBefore(tick), passes(idle, at, Star.REACH) ? FREE : 0));
                }
            }
        }
        return spots;
    }

    private static boolean passes(List<List<Scene.FruitState>> path, Vec point, double reach) {
        for (List<Scene.FruitState> fruits : path) {
            for (Scene.FruitState fruit : fruits) {
                if (fruit.fate() == Fate.IN_PLAY && fruit.at().distance(point) < reach) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<List<Spot>> best(List<Spot> chosen, List<Spot> spots, int from) {
        if (chosen.size() == Field.MAX_STARS) {
            return Optional.of(chosen);
        }
        return IntStream.range(from, spots.size())
                .filter(i -> chosen.stream().allMatch(spot -> spot.at.distance(spots.get(i).at) >= LEAST_APART))
                .mapToObj(i -> best(
                        Stream.concat(chosen.stream(), Stream.of(spots.get(i))).toList(), spots, i + 1))
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(StarPlacer::worth));
    }

    private static double worth(List<Spot> spots) {
        double nearest = WELL_APART;
        double worth = 0;
        for (int i = 0; i < spots.size(); i++) {
            Spot spot = spots.get(i);
            Spot next = spots.get((i + 1) % spots.size());
            double apart = spot.at.distance(next.at);
            nearest = Math.min(nearest, apart);
            worth += spot.worth + apart / 5 + (spot.leg == next.leg ? 0 : EARNED);
        }
        return worth + nearest;
    }
}
