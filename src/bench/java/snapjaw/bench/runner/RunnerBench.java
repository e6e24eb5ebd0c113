package snapjaw.bench.runner;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import snapjaw.bench.Frames;
import snapjaw.bench.Row;
import snapjaw.core.FixedStep;
import snapjaw.core.Run;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Chunk;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Treat;
import snapjaw.games.runner.model.Tuning;
import snapjaw.games.runner.solver.Guide;
import snapjaw.games.runner.view.Outing;
import snapjaw.games.runner.view.RunnerScreen;

/** The runner's frame rate, and whether a long run wears it down. */
public final class RunnerBench {
    private static final int MINUTE = 60 * FixedStep.TICKS_PER_SECOND;

    /** The land whose frames take longest. {@code -Dbench.land} picks another. */
    private static final Biome BUSIEST = Biome.CAVE;

    private RunnerBench() {}

    /** The land's hardest chunks at top speed, with a magnet in each so that it never runs out. */
    public static List<Row> frames() {
        Biome land =
                Biome.valueOf(System.getProperty("bench.land", BUSIEST.name()).toUpperCase(Locale.ROOT));
        List<Chunk> chunks = Stages.CAMPAIGN.level(Stages.ENDLESS).chunks().stream()
                .filter(chunk -> chunk.biome() == land)
                .sorted(Comparator.comparing(Chunk::difficulty).reversed())
                .map(chunk -> chunk.withGifts(List.of(Treat.MAGNET)))
                .toList();
        RunnerLevel level =
                new RunnerLevel(RunnerLevel.FORMAT, "Bench", RunnerLevel.Mode.STAGE, Tuning.FASTEST_PACE, chunks, null);
        Outing outing =
                new Outing("bench", level, 0, Optional.of(Guide.run(level).replay()));
        return Frames.againstReference("frames.runner", arcade -> new RunnerScreen(arcade, outing) {
            @Override
            protected RunnerInput input() {
                return Guide.input(simulation());
            }
        });
    }

    /** The last ten minutes of an hour's endless run against minutes 10 to 20, by which it has reached top speed. */
    public static List<Row> hour() {
        play(start(), 60);
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run = start();
        play(run, 10);
        double early = play(run, 10);
        double earlyHeap = heapMegabytes();
        play(run, 30);
        double late = play(run, 10);
        double lateHeap = heapMegabytes();
        if (run.simulation().outcome().isOver()) {
            throw new IllegalStateException("The run ended before the hour did");
        }
        return List.of(
                Row.cost("runner.hour.tick", late, early, "ns"),
                Row.cost("runner.hour.heap", lateHeap, earlyHeap, "MB"));
    }

    private static Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> start() {
        return RunnerSimulation.ENGINE.start(Stages.CAMPAIGN.level(Stages.ENDLESS), 1);
    }

    /** Returns nanoseconds a tick. */
    private static double play(Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run, int minutes) {
        long start = System.nanoTime();
        for (int tick = 0; tick < minutes * MINUTE; tick++) {
            run.step(Guide.input(run.simulation()));
        }
        return (double) (System.nanoTime() - start) / (minutes * MINUTE);
    }

    private static double heapMegabytes() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }
}
