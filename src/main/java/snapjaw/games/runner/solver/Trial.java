package snapjaw.games.runner.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import snapjaw.core.Outcome;
import snapjaw.core.Run;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tally;

/**
 * The search bot's run over a course in the real simulation, with its keys landing at random in their windows.
 *
 * @param passed whether it came unhurt as far as was asked, or to the finish
 */
public record Trial(Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run, boolean passed) {
    /** Stops at the distance, at the first chunk that the bot finds no way through, or at the first mishap. */
    public static Trial of(RunnerLevel level, long seed, int metres) {
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run =
                RunnerSimulation.ENGINE.start(level.asTrial(), seed);
        RunnerSimulation simulation = run.simulation();
        Tally tally = simulation.satchel().tally();
        Random fumbles = new Random(seed);
        Deque<RunnerInput> plan = new ArrayDeque<>();
        while (simulation.outcome() == Outcome.PLAYING && simulation.isUnhurt() && tally.count(Feat.METRES) < metres) {
            if (plan.isEmpty()) {
                Optional<List<RunnerInput>> route = new Bot(List.of(simulation.stretch()))
                        .route(simulation.body(), () -> fumbles.nextInt(Bot.WINDOW));
                if (route.isEmpty()) {
                    return new Trial(run, false);
                }
                plan.addAll(route.get());
            }
            run.step(plan.removeFirst());
        }
        return new Trial(run, simulation.outcome() != Outcome.LOST && simulation.isUnhurt());
    }
}
