package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snapjaw.core.Vec;

/** Lays a stretch's treats by running its lines with the game's own physics, so that each one can be reached. */
public final class Trail {
    /** Units between neighbours, along the line. */
    private static final double SPACING = 58;
    /** The risky line earns coins where it is this many units from the good one. */
    private static final double APART = 85;
    /** Units kept clear around a gift, and between two of them. */
    private static final double GIFT_ROOM = 56;

    private static final double GIFTS_APART = 300;
    /** Where potions wait: a runner who enters the chunk on the ground can't miss them. */
    private static final Vec ENTRANCE = new Vec(20, 46);

    private Trail() {}

    static List<Pickup> lay(Stretch stretch, List<Treat> gifts, boolean withDetour) {
        List<Vec> line = trace(stretch, stretch.chunk().line());
        List<Pickup> prizes = new ArrayList<>();
        gifts.forEach(gift -> prizes.add(new Pickup(gift, placeFor(gift, stretch, line, prizes))));
        List<Vec> risky = withDetour && !stretch.chunk().detour().isEmpty()
                ? apartFrom(line, trace(stretch, stretch.chunk().detour()))
                : List.of();
        for (Vec peak : peaks(risky)) {
            if (isClear(peak, prizes, GIFTS_APART / 2)) {
                prizes.add(new Pickup(Treat.BIG_JELLY, peak));
            }
        }
        List<Pickup> all = new ArrayList<>(prizes);
        scatter(Treat.JELLY, line, prizes, all);
        scatter(Treat.COIN, risky, prizes, all);
        return all;
    }

    /** The middle of a runner who takes these jumps at the slowest pace, a point for each tick. */
    public static List<Vec> trace(Stretch stretch, List<Integer> jumps) {
        Motion motion = Motion.plain(1);
        List<Vec> path = new ArrayList<>();
        Body body = Body.standingAt(stretch.origin());
        while (body.x() < stretch.end() - SPACING / 2 && body.y() > -Tuning.LEDGE_NUDGE) {
            path.add(body.centre());
            body = motion.next(body, stretch.inputAlong(jumps, body.x(), motion.step()), stretch);
        }
        return path;
    }

    /** Both paths have a point for each step, so only points with nearby indices can be close. */
    private static List<Vec> apartFrom(List<Vec> line, List<Vec> detour) {
        int near = (int) (APART / Tuning.STEP);
        return IntStream.range(0, detour.size())
                .filter(i -> IntStream.range(Math.max(0, i - near), Math.min(line.size(), i + near + 1))
                        .allMatch(j -> line.get(j).distance(detour.get(i)) > APART))
                .mapToObj(detour::get)
                .toList();
    }

    /** The tops of a path's jumps, highest first. */
    private static List<Vec> peaks(List<Vec> path) {
        return IntStream.range(1, path.size() - 1)
                .filter(i -> path.get(i + 1).x() - path.get(i - 1).x() < 3 * Tuning.STEP)
                .filter(i -> path.get(i).y() > path.get(i - 1).y()
                        && path.get(i).y() >= path.get(i + 1).y())
                .mapToObj(path::get)
                .sorted(Comparator.comparingDouble(peak -> -peak.y()))
                .toList();
    }

    private static Vec placeFor(Treat gift, Stretch stretch, List<Vec> line, List<Pickup> placed) {
        Vec entrance = ENTRANCE.plus(new Vec(stretch.origin(), 0));
        Stream<Vec> wanted = gift.energy() > 0 ? Stream.of(entrance) : peaks(line).stream();
        return Stream.concat(wanted, line.stream().skip(line.size() / 3))
                .filter(point -> isClear(point, placed, GIFTS_APART))
                .findFirst()
                .orElse(entrance);
    }

    private static void scatter(Treat treat, List<Vec> path, List<Pickup> prizes, List<Pickup> into) {
        Vec last = null;
        for (Vec point : path) {
            if ((last == null || last.distance(point) >= SPACING - Tuning.STEP / 2)
                    && isClear(point, prizes, GIFT_ROOM)) {
                into.add(new Pickup(treat, point));
                last = point;
            }
        }
    }

    private static boolean isClear(Vec point, List<Pickup> others, double room) {
        return others.stream().allMatch(other -> other.position().distance(point) >= room);
    }
}
