package snapjaw.games.runner.career;

import java.util.Optional;
import snapjaw.core.Replay;
import snapjaw.files.Replays;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tally;
import snapjaw.store.Saves;

/** The current player's career, logbook and ghosts, in the store. */
public record Locker(Saves saves) {
    private static final String CAREER = "career";
    private static final String LOGBOOK = "logbook";

    public Career career() {
        return saves.load(Stages.GAME, CAREER, Career.class).orElse(Career.NEW);
    }

    public void keep(Career career) {
        saves.save(Stages.GAME, CAREER, career);
    }

    public Logbook logbook() {
        return saves.load(Stages.GAME, LOGBOOK, Logbook.class).orElse(Logbook.NEW);
    }

    /** The furthest run on a seed, unless the rules or the chunks have changed since. */
    public Optional<Replay<RunnerLevel, RunnerInput>> ghost(RunnerLevel endless, long seed) {
        return saves.loadBytes(Stages.GAME, ghostSlot(seed))
                .flatMap(json -> Replays.ghost(json, RunnerSimulation.ENGINE))
                .filter(replay -> replay.level().isSameCourseAs(endless));
    }

    /** Adds a run's coins and counts. */
    public void bank(Tally run) {
        keep(career().after(run));
        saves.save(Stages.GAME, LOGBOOK, logbook().after(run));
    }

    /** Notes how far an endless run came, and keeps it as its seed's ghost if none came further. */
    public void log(Replay<RunnerLevel, RunnerInput> run, int metres) {
        Logbook before = logbook();
        Logbook after = before.reaching(run.seed(), metres);
        if (metres > before.bestOn(run.seed()) || ghost(run.level(), run.seed()).isEmpty()) {
            saves.save(Stages.GAME, ghostSlot(run.seed()), run);
        }
        before.courses().stream()
                .filter(old -> after.courses().stream().noneMatch(kept -> kept.seed() == old.seed()))
                .forEach(dropped -> saves.delete(Stages.GAME, ghostSlot(dropped.seed())));
        saves.save(Stages.GAME, LOGBOOK, after);
    }

    private static String ghostSlot(long seed) {
        return "ghost-" + seed;
    }
}
