package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeWorld;

/** Turns a solution into advice that is right for the attempt in hand. */
public final class Hints {
    /** Ticks that a player is given to react, and the longest wait that is proposed. */
    private static final int LEAD = 20;

    private static final int LONGEST_WAIT = 4 * Field.TICKS_PER_SECOND;
    private static final int STRIDE = 2;

    /** Advice must hold for this many strides in a row, or nobody could follow it. */
    private static final int LEAST_WINDOW = 3;

    private static final int AMPLE_WINDOW = 8;

    /** How many of the player's actions are taken back one by one before starting over. */
    private static final int MAX_TAKEN_BACK = 3;

    /**
     * A way to win with every star, checked by simulation.
     *
     * @param tick where it starts: now, or an earlier tick that the player must rewind to
     * @param plan the whole attempt: what was played before that tick, and then the rest
     */
    public record Advice(int tick, Plan plan) {}

    private Hints() {}

    /**
     * Fits the rest of a solution on to what the player has done, taking back as little as it can. It
     * simulates up to a few hundred attempts, so call it off the UI thread.
     */
    public static Advice next(Trial trial, Plan solution, Plan played, int now) {
        int tick = now;
        Plan kept = played;
        for (int takenBack = 0; takenBack <= MAX_TAKEN_BACK; takenBack++) {
            Optional<Plan> rest = fit(trial, solution, kept, tick);
            if (rest.isPresent()) {
                return new Advice(tick, kept.then(rest.get()));
            }
            // Perhaps the player only waited too long; if not, the last action was the mistake.
            if (takenBack > 0 || tick == kept.lastTick() + 1) {
                kept = withoutLastGesture(kept);
            }
            if (kept.steps().isEmpty()) {
                break;
            }
            tick = kept.lastTick() + 1;
        }
        return new Advice(0, solution);
    }

    /** A drag is a move on every tick, and is taken back whole. */
    private static Plan withoutLastGesture(Plan plan) {
        int end = plan.steps().size() - 1;
        while (end > 0
                && sameTarget(plan.steps().get(end - 1), plan.steps().get(end))
                && plan.steps().get(end).action() instanceof Action.Move) {
            end--;
        }
        return plan.part(0, Math.max(0, end));
    }

    private static Optional<Plan> fit(Trial trial, Plan solution, Plan played, int now) {
        RopeWorld world = Trial.playOn(trial.start(), played, now);
        RopeWorld.Snapshot present = world.save();
        Predicate<Plan> works = rest -> {
            world.restore(present);
            return trial.perfect(Trial.playOn(world, rest, Math.max(now, rest.lastTick()) + Trial.PATIENCE));
        };
        int size = solution.steps().size();
        int done = matched(solution, played);
        // An unfinished drag matches steps that are still to be done.
        return IntStream.iterate(done, from -> from >= 0, from -> from - 1)
                .takeWhile(from -> from == done || solution.steps().get(from).action() instanceof Action.Move)
                .mapToObj(from -> retime(solution.part(from, size), now, works))
                .flatMap(Optional::stream)
                .filter(rest -> trial.perfect(played.then(rest)))
                .findFirst();
    }

    private static Optional<Plan> retime(Plan rest, int now, Predicate<Plan> works) {
        if (rest.steps().isEmpty()) {
            return Optional.of(rest).filter(works);
        }
        int first = rest.steps().getFirst().tick();
        if (first >= now && works.test(rest)) {
            return Optional.of(rest);
        }
        List<Plan> window = new ArrayList<>();
        for (int wait = LEAD; wait <= LONGEST_WAIT && window.size() < AMPLE_WINDOW; wait += STRIDE) {
            Plan later = rest.shifted(0, rest.steps().size(), now + wait - first);
            if (works.test(later)) {
                window.add(later);
            } else if (window.size() >= LEAST_WINDOW) {
                break;
            } else {
                window.clear();
            }
        }
        return window.size() < LEAST_WINDOW ? Optional.empty() : Optional.of(window.get(window.size() / 2));
    }

    /** How many of the solution's first steps the player has made, whenever and in whatever order. */
    private static int matched(Plan solution, Plan played) {
        List<Plan.Step> unused = new ArrayList<>();
        for (Plan left = played; !left.steps().isEmpty(); left = withoutLastGesture(left)) {
            unused.add(left.steps().getLast());
        }
        int done = 0;
        for (Plan.Step step : solution.steps()) {
            Optional<Plan.Step> made =
                    unused.stream().filter(other -> sameTarget(step, other)).findFirst();
            // One drag can go there and back, and so make several steps in a row.
            boolean sameDrag = done > 0
                    && step.action() instanceof Action.Move
                    && sameTarget(step, solution.steps().get(done - 1));
            if (!sameDrag) {
                if (made.isEmpty()) {
                    break;
                }
                unused.remove(made.get());
            }
            done++;
        }
        return done;
    }

    private static boolean sameTarget(Plan.Step one, Plan.Step other) {
        return one.action().sameTarget(other.action());
    }
}
