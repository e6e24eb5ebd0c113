package snapjaw.games.runner.view;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Logbook;
import snapjaw.games.runner.career.Mission;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tally;
import snapjaw.store.Result;
import snapjaw.ui.RunView.Host;

/** One try at an outing: its run and its view, and what it earns. */
final class Attempt {
    /** An endless run that is given up counts as a result from this distance on. */
    private static final int METRES_WORTH_KEEPING = 100;

    private final Host host;
    private final Outing outing;
    private final Locker locker;

    /** As it stood at the start. */
    private final Career career;

    private final Run<RunnerLevel, RunnerInput, RunnerEvent, RunnerSimulation> run;
    private final RunnerView view;
    private final Syllabus syllabus;
    private final Set<Mission> announced = new HashSet<>();
    private boolean banked;
    private boolean personalBest;

    Attempt(Host host, Outing outing) {
        this.host = host;
        this.outing = outing;
        locker = new Locker(host.arcade().store().saves());
        career = locker.career();
        run = RunnerSimulation.ENGINE.start(outing.level().with(outing.teamOf(career)), outing.seed());
        view = new RunnerView(host, run);
        outing.rival()
                .or(() -> outing.isLogged() ? locker.ghost(outing.level(), outing.seed()) : Optional.empty())
                .ifPresent(view::race);
        Logbook logbook = locker.logbook();
        if (outing.isLogged() && logbook.furthest() > 0) {
            view.plantFlag(logbook.furthest());
        }
        syllabus = new Syllabus(run.simulation(), logbook.isBeginner());
        if (logbook.isBeginner()) {
            view.showCues();
        }
    }

    RunnerSimulation simulation() {
        return run.simulation();
    }

    RunnerView view() {
        return view;
    }

    Syllabus syllabus() {
        return syllabus;
    }

    int tick() {
        return run.tick();
    }

    List<RunnerEvent> step(RunnerInput input) {
        List<RunnerEvent> events = run.step(input);
        view.ticked(input, events);
        return events;
    }

    /** The missions as the run leaves them, before completed ones are replaced. */
    List<Mission> missions() {
        return career.missionsAfter(tally());
    }

    /** Gives each completed mission once. */
    Optional<Mission> newlyCompleted() {
        return career.completedBy(tally()).stream().filter(announced::add).findFirst();
    }

    /** Coins and missions count however a run ends, and only once. */
    void bank() {
        if (banked) {
            return;
        }
        banked = true;
        locker.bank(tally());
        int metres = tally().count(Feat.METRES);
        if (simulation().outcome().isOver() || (outing.level().isEndless() && metres >= METRES_WORTH_KEEPING)) {
            record(metres);
        }
    }

    private void record(int metres) {
        boolean won = simulation().outcome() == Outcome.WON;
        long best =
                host.arcade().store().results().best(Stages.GAME, outing.id()).score();
        personalBest = (won || outing.level().isEndless()) && best > 0 && tally().score() > best;
        Replay<RunnerLevel, RunnerInput> replay = run.replay();
        if (outing.isLogged() && !host.screen().isSlowed()) {
            locker.log(replay, metres);
        }
        Result result = Result.of(Stages.GAME, outing.id(), won ? Outcome.WON : Outcome.LOST)
                .scoring(tally().score(), simulation().stars())
                .taking(FixedStep.millis(run.tick()), 0);
        host.arcade().record(result, replay);
    }

    Summary summary() {
        return new Summary(outing, simulation(), career, personalBest);
    }

    private Tally tally() {
        return simulation().satchel().tally();
    }
}
