package snapjaw.bench.rope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import snapjaw.bench.Row;
import snapjaw.core.Vec;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.Toy;
import snapjaw.games.rope.model.cord.Film;
import snapjaw.games.rope.solver.Hints;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Trial;
import snapjaw.games.rope.view.Course;

/** The work behind what a player of the rope game waits for: on a large input, against a usual one. */
public final class RopeWaits {
    private static final int REPEATS = 5;
    private static final int USUAL_SECONDS = 30;
    private static final int TIMES_THE_USUAL = 10;
    private static final String DRAGGED_LEVEL = "storm-3";

    private RopeWaits() {}

    public static List<Row> measure() {
        RopeLevel usual = Course.CAMPAIGN.level(Campaign.CLASSIC);
        return List.of(
                row("rope.retry", retry(tangle()), retry(usual)),
                row("rope.resume", resume(usual, TIMES_THE_USUAL * USUAL_SECONDS), resume(usual, USUAL_SECONDS)),
                row("rope.hint", hint(TIMES_THE_USUAL * USUAL_SECONDS), hint(USUAL_SECONDS)));
    }

    private static Row row(String name, Runnable large, Runnable usual) {
        return Row.cost(name, medianMillis(large), medianMillis(usual), "ms");
    }

    private static double medianMillis(Runnable work) {
        double[] times = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            long start = System.nanoTime();
            work.run();
            times[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(times);
        return times[REPEATS / 2];
    }

    /** As many long ropes as a level may have. */
    private static RopeLevel tangle() {
        Vec fruit = new Vec(640, 400);
        List<Toy> toys = new ArrayList<>(List.of(Crocodile.eager(new Vec(640, 560)), new Fruit("a", fruit)));
        while (toys.size() < Field.MAX_TOYS) {
            Vec anchor = new Vec(20 * toys.size(), 100);
            toys.add(new Rope(anchor, "a", anchor.distance(fruit) + 30));
        }
        return RopeLevel.of("Tangle", Scenery.CAVE, toys);
    }

    /** A new world with its cords at rest, which the editor also makes for each change. */
    private static Runnable retry(RopeLevel level) {
        return () -> new Film(new RopeWorld(level, 0).scene());
    }

    /** The rules catching up when a rewind stops. */
    private static Runnable resume(RopeLevel level, int seconds) {
        var run = RopeWorld.ENGINE.start(level, 0);
        while (run.tick() < seconds * Field.TICKS_PER_SECOND) {
            run.step(RopeInput.IDLE);
        }
        return () -> run.rewoundTo(run.tick() - 1);
    }

    /** A hint for a player who has jiggled a slider all the while. */
    private static Runnable hint(int seconds) {
        Trial trial = new Trial(Course.CAMPAIGN.level(DRAGGED_LEVEL));
        Plan solution = Plan.of(Course.CAMPAIGN.solution(DRAGGED_LEVEL).orElseThrow());
        int slider =
                trial.level().toys().indexOf(trial.level().all(Slider.class).getFirst());
        int ticks = seconds * Field.TICKS_PER_SECOND;
        Plan played = new Plan(IntStream.range(0, ticks)
                .mapToObj(tick -> new Plan.Step(tick, new Action.Move(slider, 300 + tick % 50)))
                .toList());
        return () -> Hints.next(trial, solution, played, ticks);
    }
}
