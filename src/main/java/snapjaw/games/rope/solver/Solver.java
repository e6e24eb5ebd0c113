package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snapjaw.core.Checksum;
import snapjaw.core.Outcome;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Puffer;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;

/**
 * Finds a plan that wins with every star, knowing nothing but the level. It returns to a saved
 * moment, tries one action, and lets the world coast; every new situation on the way is saved in
 * turn. When nothing is left to try, it starts again with a finer idea of what is new.
 */
public final class Solver {
    /** Ticks before the first action and between two, so that a person could follow the plan. */
    private static final int FIRST_TICK = 18;

    private static final int BREATH = 9;

    /** Ticks between saved moments. */
    private static final int STRIDE = 3;

    /** A coast ends after this many ticks, or this many in a row with nothing new. */
    private static final int LONGEST_COAST = 14 * Field.TICKS_PER_SECOND;

    private static final int STALE_TICKS = 45;
    private static final int MAX_STEPS = 14;
    private static final int MAX_TICKS = 40 * Field.TICKS_PER_SECOND;
    private static final int MAX_FINENESS = 8;

    /** A situation's promise is multiplied by these for each star or fruit gained, and each action spent. */
    private static final double GAIN = 5;

    private static final double COST = 0.75;

    /** A perfect plan that needs exact timing is kept, while this many more tries look for a steadier one. */
    private static final int TRIES_FOR_STEADIER = 2000;

    private static final int MAX_JUDGED = 5;
    private static final int SHAKEN_TRIES = 20;

    private static final int SEEN_BITS = 26;

    /**
     * How a search stands.
     *
     * @param best the win with most stars so far
     * @param stars how many that has
     * @param perfect whether that is all of them
     * @param tries how many actions have been tried
     */
    public record Progress(Optional<Plan> best, int stars, boolean perfect, int tries) {}

    private final Trial trial;
    private final RopeWorld world;
    private final Situation situation;
    private final SplittableRandom random = new SplittableRandom(1);
    private final BitSet seen = new BitSet(1 << SEEN_BITS);
    private Frontier frontier = new Frontier(random);
    private Optional<Plan> best = Optional.empty();
    private int bestStars = -1;
    private double steadiness = -1;
    private int judged;
    private int lastTry = Integer.MAX_VALUE;
    private int fineness;
    private int tries;

    private Solver(Trial trial) {
        this.trial = trial;
        world = trial.start();
        situation = new Situation(trial.level());
    }

    /** Searches until it has a perfect plan, has tried everything, or {@code carryOn}, asked before each try, says no. */
    public static Progress solve(Trial trial, Predicate<Progress> carryOn) {
        return new Solver(trial).search(carryOn);
    }

    private Progress search(Predicate<Progress> carryOn) {
        RopeWorld.Snapshot start = world.save();
        while (!satisfied() && carryOn.test(progress())) {
            tries++;
            if (!frontier.isEmpty()) {
                Frontier.Moment moment = frontier.next();
                world.restore(moment.state());
                coast(moment.plan().then(moment.tick(), moment.untried().getFirst()));
            } else if (fineness++ < MAX_FINENESS) {
                seen.clear();
                frontier = new Frontier(random);
                world.restore(start);
                coast(Plan.NOTHING);
            } else {
                break;
            }
        }
        return progress();
    }

    private boolean satisfied() {
        return steadiness >= Hands.ENOUGH || judged >= MAX_JUDGED || tries >= lastTry;
    }

    private Progress progress() {
        return new Progress(best, Math.max(0, bestStars), judged > 0, tries);
    }

    /** Plays the last step of a plan, which is due now, and then does nothing. */
    private void coast(Plan plan) {
        int begun = world.tick();
        int lastNews = begun;
        RopeInput input = plan.steps().isEmpty()
                ? RopeInput.IDLE
                : RopeInput.of(plan.steps().getLast().action());
        while (!world.outcome().isOver() && world.tick() < Math.min(begun + LONGEST_COAST, MAX_TICKS)) {
            List<RopeEvent> events = world.step(input);
            input = RopeInput.IDLE;
            boolean starLost = events.stream().anyMatch(RopeEvent.StarExpired.class::isInstance);
            if ((starLost && best.isPresent()) || world.tick() - lastNews > STALE_TICKS) {
                return;
            }
            int since = world.tick() - begun;
            if (since % STRIDE == 1 && !world.outcome().isOver() && note(plan, since)) {
                lastNews = world.tick();
            }
        }
        if (trial.perfect(world) || (world.outcome() == Outcome.WON && world.stars() > bestStars)) {
            consider(plan);
        }
    }

    /** Plays a winning plan again from the start, and keeps it if it is the best so far. */
    private void consider(Plan plan) {
        RopeWorld proven = trial.play(plan);
        if (trial.perfect(proven)) {
            judged++;
            lastTry = Math.min(lastTry, tries + TRIES_FOR_STEADIER);
            bestStars = proven.stars();
            Plan eased = Hands.ease(trial, plan);
            double rate = Hands.successRate(trial, eased, SHAKEN_TRIES, 0);
            if (rate > steadiness) {
                steadiness = rate;
                best = Optional.of(eased);
            }
        } else if (proven.outcome() == Outcome.WON && proven.stars() > bestStars) {
            best = Optional.of(plan);
            bestStars = proven.stars();
        }
    }

    /** Saves the present moment if it is new, and tells whether it was. */
    private boolean note(Plan plan, int since) {
        boolean swiping =
                since == 1 && !plan.steps().isEmpty() && plan.steps().getLast().action() instanceof Action.Cut;
        if (world.tick() < FIRST_TICK || (since < BREATH && !swiping)) {
            return false;
        }
        Scene scene = world.scene();
        long coarse = situation.coarse(scene);
        long hash = new Checksum().add(situation.fine(scene, coarse, fineness)).value();
        int bit = (int) (hash >>> (Long.SIZE - SEEN_BITS));
        if (seen.get(bit)) {
            return false;
        }
        seen.set(bit, !swiping);
        List<Action> options = options(scene, swiping);
        if (!options.isEmpty() && plan.steps().size() < MAX_STEPS) {
            long eaten = scene.fruits().stream()
                    .filter(fruit -> fruit.fate() == Fate.EATEN)
                    .count();
            double promise = StrictMath.pow(GAIN, (double) scene.stars() + eaten)
                    * StrictMath.pow(COST, plan.steps().size());
            frontier.add(coarse, promise, new Frontier.Moment(world.save(), scene.tick(), plan, options));
        }
        return true;
    }

    /** In the middle of a swipe, only another cut is possible. */
    private List<Action> options(Scene scene, boolean swiping) {
        List<Action> options = new ArrayList<>();
        for (Control control : scene.controls()) {
            Action action = control.action();
            if (action instanceof Action.Cut) {
                options.add(action);
            } else if (!swiping && action instanceof Action.Move move) {
                IntStream.of(
                                0,
                                random.nextInt(Action.FULL / 2),
                                random.nextInt(Action.FULL / 2, Action.FULL),
                                Action.FULL)
                        .filter(to -> to != move.to())
                        .forEach(to -> options.add(new Action.Move(move.toy(), to)));
            } else if (!swiping && !blowsAtNothing(action, scene)) {
                options.add(action);
            }
        }
        return options;
    }

    private boolean blowsAtNothing(Action action, Scene scene) {
        return action instanceof Action.Tap tap
                && trial.level().toys().get(tap.toy()) instanceof Puffer puffer
                && scene.fruits().stream()
                        .allMatch(fruit -> puffer.gustAt(fruit.at()).length() == 0);
    }
}
