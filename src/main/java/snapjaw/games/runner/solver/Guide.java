package snapjaw.games.runner.solver;

import snapjaw.core.Outcome;
import snapjaw.core.Run;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Pickup;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Stretch;

/** Plays as the jellies advise. It knows each chunk's good line, so it shows a level off but proves nothing about timing. */
public final class Guide {
    /** How far ahead a flying guide looks for the next treat, in units. */
    private static final double LOOK_AHEAD = 90;
    /** Ticks of momentum that it allows for. */
    private static final double LEAD = 8;

    /** How far above its feet it likes a treat to pass, in units. */
    private static final double CHEST = 40;

    private Guide() {}

    public static RunnerInput input(RunnerSimulation simulation) {
        Flight flight = simulation.flight();
        if (flight != null) {
            return new RunnerInput(false, isBelowNextTreat(flight), false);
        }
        Stretch stretch = simulation.stretch();
        return stretch.inputAlong(
                stretch.chunk().line(),
                simulation.body().x(),
                simulation.motion().step());
    }

    /** Runs a stage to its end. */
    public static Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run(RunnerLevel stage) {
        Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run = RunnerSimulation.ENGINE.start(stage, 0);
        while (run.simulation().outcome() == Outcome.PLAYING) {
            run.step(input(run.simulation()));
        }
        return run;
    }

    private static boolean isBelowNextTreat(Flight flight) {
        return flight.pickups().stream()
                .map(Pickup::position)
                .filter(treat -> treat.x() > flight.position().x() + LOOK_AHEAD)
                .findFirst()
                .map(treat -> treat.y() - CHEST > flight.position().y() + flight.climb() * LEAD)
                .orElse(false);
    }
}
