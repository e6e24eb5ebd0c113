package snapjaw.games.runner.view;

import java.util.Optional;
import snapjaw.core.Outcome;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.store.Store;
import snapjaw.ui.Text;

/** A result card's last line: what went wrong, or why a win leads to no next stage. */
final class Advice {
    /** From this many on, it was the hits that used up the energy. */
    private static final int MANY_MISHAPS = 3;

    private Advice() {}

    static Optional<String> after(String level, RunnerSimulation run, Store store) {
        return run.outcome() == Outcome.WON ? onWinning(level, store) : Optional.of(Text.of(onLosing(run)));
    }

    private static Optional<String> onWinning(String level, Store store) {
        if (level.equals(Stages.adventure().getLast())) {
            return Optional.of(Text.of("runner.advice.end"));
        }
        return Stages.closedAfter(level, store)
                .map(land -> Text.of(
                        "runner.advice.stars",
                        Stages.starsToEnter(land) - Stages.stars(store),
                        Names.words("land", land)));
    }

    private static String onLosing(RunnerSimulation run) {
        if (!run.body().grounded()) {
            return "runner.advice.pit";
        }
        return run.satchel().tally().count(Feat.MISHAPS) >= MANY_MISHAPS
                ? "runner.advice.hits"
                : "runner.advice.potions";
    }
}
