package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snapjaw.core.Replay;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;

/** What to do and when, in order of time. */
public record Plan(List<Step> steps) {
    public static final Plan NOTHING = new Plan(List.of());

    /** An action, given to the world when {@code tick} ticks have passed. */
    public record Step(int tick, Action action) {}

    public Plan {
        steps = steps.stream().sorted(Comparator.comparingInt(Step::tick)).toList();
    }

    public static Plan of(Replay<RopeLevel, RopeInput> replay) {
        List<Step> steps = new ArrayList<>();
        for (Replay.Span<RopeInput> span : replay.inputs()) {
            for (int tick = span.at(); tick < span.end(); tick++) {
                for (Action action : span.input().actions()) {
                    steps.add(new Step(tick, action));
                }
            }
        }
        return new Plan(steps);
    }

    public RopeInput inputAt(int tick) {
        int first = stepsBefore(tick);
        if (first == steps.size() || steps.get(first).tick != tick) {
            return RopeInput.IDLE;
        }
        return new RopeInput(steps.subList(first, stepsBefore(tick + 1)).stream()
                .map(Step::action)
                .toList());
    }

    /** A binary search: a player's drag makes a step on every tick, so a plan can have many thousands. */
    int stepsBefore(int tick) {
        int low = 0;
        int high = steps.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (steps.get(middle).tick < tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int lastTick() {
        return steps.isEmpty() ? 0 : steps.getLast().tick;
    }

    public Plan then(int tick, Action action) {
        return then(new Plan(List.of(new Step(tick, action))));
    }

    public Plan then(Plan rest) {
        return new Plan(Stream.concat(steps.stream(), rest.steps.stream()).toList());
    }

    /** The steps from index {@code from} up to, but not including, {@code to}. */
    Plan part(int from, int to) {
        return new Plan(steps.subList(from, to));
    }

    /** The same plan with the steps from {@code from} up to {@code to} moved in time. */
    Plan shifted(int from, int to, int ticks) {
        List<Step> moved = new ArrayList<>(steps);
        for (int i = from; i < to; i++) {
            moved.set(i, new Step(Math.max(0, steps.get(i).tick + ticks), steps.get(i).action));
        }
        return new Plan(moved);
    }

    Plan without(int index) {
        return part(0, index).then(part(index + 1, steps.size()));
    }
}
