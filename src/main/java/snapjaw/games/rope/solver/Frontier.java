package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.RopeWorld;

/**
 * The moments that a search has yet to act from, grouped by coarse situation. The group that has had
 * the least attention for its promise goes next, so no dead end can take up the whole search.
 */
final class Frontier {
    /** Limits on memory: a moment takes about a kilobyte. */
    private static final int MAX_IN_GROUP = 400;

    private static final int MAX_MOMENTS = 80_000;

    /** A state that a plan leads to, and the actions not yet tried there. */
    record Moment(RopeWorld.Snapshot state, int tick, Plan plan, List<Action> untried) {}

    private static final class Group {
        private final List<Moment> moments = new ArrayList<>();
        private double promise;
        private int tries;
        private double rank;
    }

    private final Map<Long, Group> groups = new HashMap<>();
    private final PriorityQueue<Group> queue = new PriorityQueue<>(Comparator.comparingDouble(group -> group.rank));
    private final SplittableRandom random;
    private int size;

    Frontier(SplittableRandom random) {
        this.random = random;
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    void add(long situation, double promise, Moment moment) {
        Group group = groups.computeIfAbsent(situation, key -> new Group());
        List<Moment> moments = group.moments;
        group.promise = Math.max(group.promise, promise);
        if (moments.isEmpty()) {
            enqueue(group);
        } else if (moments.size() >= MAX_IN_GROUP || size >= MAX_MOMENTS) {
            moments.set(random.nextInt(moments.size()), moment);
            return;
        }
        moments.add(moment);
        size++;
    }

    private void enqueue(Group group) {
        group.rank = (group.tries + 1) / group.promise;
        queue.add(group);
    }

    /** A moment, with just one of its untried actions. */
    Moment next() {
        Group group = queue.remove();
        List<Moment> moments = group.moments;
        // The shorter plan of two: plans that dither are seldom the ones that work.
        int index = random.nextInt(moments.size());
        int rival = random.nextInt(moments.size());
        if (moments.get(rival).plan.steps().size()
                < moments.get(index).plan.steps().size()) {
            index = rival;
        }
        Moment moment = moments.get(index);
        Action action = moment.untried.remove(random.nextInt(moment.untried.size()));
        if (moment.untried.isEmpty()) {
            moments.set(index, moments.getLast());
            moments.removeLast();
            size--;
        }
        group.tries++;
        if (!moments.isEmpty()) {
            enqueue(group);
        }
        return new Moment(moment.state, moment.tick, moment.plan, List.of(action));
    }
}
