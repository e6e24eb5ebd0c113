package snapjaw.games.rope.solver;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Whether a person, whose timing is never exact, could follow a plan. */
public final class Hands {
    /** Each action comes up to this many ticks early or late. */
    public static final int SLOP = 3;

    /** The share of such tries that must still be perfect. */
    public static final double ENOUGH = 0.9;

    /** How far, in ticks, the edges of an action's window are looked for. */
    private static final int WINDOW = 12;

    private Hands() {}

    public static Plan shaken(Plan plan, SplittableRandom random) {
        Plan shaken = Plan.NOTHING;
        for (Plan.Step step : plan.steps()) {
            shaken = shaken.then(Math.max(0, step.tick() + random.nextInt(-SLOP, SLOP + 1)), step.action());
        }
        return shaken;
    }

    /** The share of shaken tries that win with every star. */
    public static double successRate(Trial trial, Plan plan, int tries, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int perfect = 0;
        for (int i = 0; i < tries; i++) {
            perfect += trial.perfect(shaken(plan, random)) ? 1 : 0;
        }
        return (double) perfect / tries;
    }

    static boolean neverFails(Trial trial, Plan plan, int tries) {
        SplittableRandom random = new SplittableRandom(0);
        return IntStream.range(0, tries).allMatch(i -> trial.perfect(shaken(plan, random)));
    }

    /** Drops the steps that a perfect plan can do without, and moves the rest to the middle of their windows. */
    static Plan ease(Trial trial, Plan perfect) {
        Plan plan = perfect;
        for (int i = plan.steps().size() - 1; i >= 0; i--) {
            if (trial.perfect(plan.without(i))) {
                plan = plan.without(i);
            }
        }
        for (int i = 0; i < plan.steps().size(); i++) {
            int middle = (leeway(trial, plan, i, 1) - leeway(trial, plan, i, -1)) / 2;
            plan = plan.shifted(i, i + 1, middle);
        }
        return plan;
    }

    private static int leeway(Trial trial, Plan plan, int step, int direction) {
        int ticks = 0;
        while (ticks < WINDOW && trial.perfect(plan.shifted(step, step + 1, direction * (ticks + 1)))) {
            ticks++;
        }
        return ticks;
    }
}
