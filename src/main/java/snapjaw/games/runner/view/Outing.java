package snapjaw.games.runner.view;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import snapjaw.core.Daily;
import snapjaw.core.Replay;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.Team;
import snapjaw.games.runner.model.Tour;
import snapjaw.ui.Text;

/**
 * What a player has set out to run.
 *
 * @param id what results are recorded under
 * @param rival a run to race, in place of the player's own ghost
 */
public record Outing(String id, RunnerLevel level, long seed, Optional<Replay<RunnerLevel, RunnerInput>> rival) {
    /** Results on a level that doesn't ship with the game are kept apart from those that do. */
    private static final String CUSTOM = "custom";

    public static Outing shipped(String id, long seed) {
        return new Outing(id, Stages.CAMPAIGN.level(id), seed, Optional.empty());
    }

    public static Outing opening(String idOrFile, long seed) {
        return new Outing(
                Stages.CAMPAIGN.find(idOrFile).orElse(CUSTOM), Stages.CAMPAIGN.open(idOrFile), seed, Optional.empty());
    }

    public static Outing daily(Daily daily) {
        RunnerLevel tour = Tour.of(
                Text.of("runner.daily"), Stages.CAMPAIGN.level(Stages.ENDLESS).chunks(), daily.seed());
        return new Outing(daily.level(), tour, daily.seed(), Optional.empty());
    }

    public static Outing against(Replay<RunnerLevel, RunnerInput> rival) {
        String id = Stages.CAMPAIGN.ids().stream()
                .filter(shipped -> Stages.CAMPAIGN.level(shipped).isSameCourseAs(rival.level()))
                .findFirst()
                .orElse(CUSTOM);
        return new Outing(id, rival.level(), rival.seed(), Optional.of(rival));
    }

    /** The endless course that the player ran last, or a first one. */
    static Outing endless(Locker locker) {
        return locker.logbook().courses().stream()
                .findFirst()
                .map(last -> shipped(Stages.ENDLESS, last.seed()))
                .orElseGet(Outing::newEndless);
    }

    static Outing newEndless() {
        return shipped(Stages.ENDLESS, ThreadLocalRandom.current().nextInt(1, 100_000));
    }

    /** Whether this is the shipped endless course, on which distances and ghosts are kept. */
    boolean isLogged() {
        return id.equals(Stages.ENDLESS);
    }

    /** Training counts everywhere but on the daily course, which is the same for all. Supplies go on endless runs. */
    Team teamOf(Career career) {
        if (isDaily()) {
            return career.team();
        }
        return career.team()
                .carrying(isLogged() ? career.gear().packed() : career.gear().training());
    }

    boolean isDaily() {
        return id.startsWith(Daily.LEVEL_PREFIX);
    }

    String title() {
        return id.equals(CUSTOM) ? level.name() : Text.orElse("runner.level." + id, level.name());
    }
}
