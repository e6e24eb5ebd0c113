package snapjaw.games.runner.view;

import java.util.List;
import java.util.Optional;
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
    private final News news;
    private final int metresToBeat;
    private boolean banked;
    private boolean personalBest;

    Attempt(Host host, Outing outing) {
        this(host, outing, 0);
    }

    private Attempt(Host host, Outing outing, int furthestLoss) {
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
        metresToBeat = outing.isLogged() ? logbook.furthest() : furthestLoss;
        if (metresToBeat > 0) {
            view.plantFlag(metresToBeat);
        }
        news = new News(run.simulation(), career, logbook);
        syllabus = new Syllabus(run.simulation(), logbook.isBeginner());
        if (logbook.isBeginner()) {
            view.showCues();
        }
    }

    /** The next try. Until the stage is won, a flag marks the furthest place at which a try was lost. */
    Attempt again() {
        int furthestLoss =
                switch (simulation().outcome()) {
                    case WON -> 0;
                    case LOST -> Math.max(metresToBeat, tally().count(Feat.METRES));
                    default -> metresToBeat;
                };
        return new Attempt(host, outing, furthestLoss);
    }

    int metresToBeat() {
        return metresToBeat;
    }

    News news() {
        return news;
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
