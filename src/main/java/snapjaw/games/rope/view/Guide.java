package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;

/**
 * Leads the player along a plan. A hint stops time when its step is due and waits for the player to make it, so it
 * can't be missed; "Show me" makes every step itself.
 */
final class Guide {
    /** A hint goes on to steps that follow within this many ticks, as there is no time to ask again. */
    private static final int FOLLOW_UP_TICKS = 75;

    /** A step made this many ticks early is kept until it is due. */
    private static final int EARLY_TICKS = 30;

    private static final int DAWDLING_TICKS = 150;
    private static final double GESTURE_TICKS = 44;

    private final RopeLevel level;
    private final int start;
    private final boolean showing;
    private final List<Plan.Step> left;
    private final List<Plan.Step> made = new ArrayList<>();
    private final Map<Plan.Step, Gesture> gestures = new LinkedHashMap<>();
    private boolean begun;
    private boolean finished;

    /** The plan is the whole attempt, and {@code start} the tick from which it is still to be played. */
    Guide(RopeLevel level, Plan plan, int start, boolean showing) {
        this.level = level;
        this.start = start;
        this.showing = showing;
        left = new ArrayList<>(
                plan.steps().stream().filter(step -> step.tick() >= start).toList());
    }

    int start() {
        return start;
    }

    /** Whether the hint has been taken, or the player has gone another way. */
    boolean finished() {
        return finished;
    }

    /** Whether nothing has been done yet and nothing is due for a good while, so that time may as well fly. */
    boolean dawdling(int tick) {
        return !begun && !left.isEmpty() && left.getFirst().tick() - tick > DAWDLING_TICKS;
    }

    /** What to play at this tick, given what the player did; empty while time must stand still. */
    Optional<RopeInput> steer(int tick, List<Action> tried) {
        if (!showing && !tried.stream().allMatch(action -> accept(action, tick))) {
            finished = true;
            return Optional.of(new RopeInput(tried));
        }
        List<Plan.Step> due = left.stream().filter(step -> step.tick() == tick).toList();
        if (!showing && !due.isEmpty() && due.stream().noneMatch(made::contains)) {
            return Optional.empty();
        }
        begun |= left.removeAll(due);
        finished =
                !showing && !due.isEmpty() && (left.isEmpty() || left.getFirst().tick() > tick + FOLLOW_UP_TICKS);
        return Optional.of(new RopeInput(due.stream().map(Plan.Step::action).toList()));
    }

    private boolean accept(Action action, int tick) {
        List<Plan.Step> meant = left.stream()
                .filter(step ->
                        step.tick() <= tick + EARLY_TICKS && step.action().sameTarget(action))
                .toList();
        meant.stream().filter(step -> !made.contains(step)).findFirst().ifPresent(made::add);
        return !meant.isEmpty();
    }

    /** The key of the line that tells the player what is going on. */
    String caption(int tick) {
        if (showing) {
            return "rope.guide.showing";
        }
        if (left.isEmpty()) {
            return "rope.guide.done";
        }
        return left.getFirst().tick() == tick ? "rope.guide.now" : "rope.guide.wait";
    }

    void draw(Easel easel, Frame frame, double blend) {
        int tick = frame.scene().tick();
        if (showing) {
            drawShow(easel, frame, tick + blend);
        } else if (!left.isEmpty()) {
            Plan.Step next = left.getFirst();
            Gesture.of(next.action(), level, frame).ifPresent(gesture -> {
                if (next.tick() == tick) {
                    gesture.loop(easel);
                } else {
                    easel.ring(gesture.middle(), 30, (double) (next.tick() - tick) / (next.tick() - start), Theme.GOLD);
                    gesture.draw(easel, Gesture.PRESS);
                }
            });
        }
    }

    /** A gesture follows its target until the step is made, and then finishes where it is. */
    private void drawShow(Easel easel, Frame frame, double now) {
        for (Plan.Step step : left) {
            if (step.tick() < now + GESTURE_TICKS) {
                Gesture.of(step.action(), level, frame).ifPresent(gesture -> gestures.put(step, gesture));
            }
        }
        gestures.keySet().removeIf(step -> step.tick() < now - GESTURE_TICKS);
        gestures.forEach((step, gesture) -> {
            double acts = step.action() instanceof Action.Cut ? 0.5 : Gesture.PRESS;
            gesture.draw(easel, acts + (now - step.tick()) / GESTURE_TICKS);
        });
    }
}
