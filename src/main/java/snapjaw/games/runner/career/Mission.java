package snapjaw.games.runner.career;

import java.util.List;
import snapjaw.core.Require;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Tally;

/**
 * Something to do over any number of runs. Missions come in a fixed round, and each round asks and pays more.
 *
 * @param number its place in the series
 */
public record Mission(int number, int progress) {
    private record Task(Feat feat, int amount) {}

    private static final List<Task> ROUND = List.of(
            new Task(Feat.JELLIES, 400),
            new Task(Feat.DOUBLE_JUMPS, 15),
            new Task(Feat.FINISHES, 2),
            new Task(Feat.SLIDES, 20),
            new Task(Feat.COINS, 100),
            new Task(Feat.POWERS, 4),
            new Task(Feat.METRES, 2000),
            new Task(Feat.BIG_JELLIES, 10),
            new Task(Feat.SMASHES, 12),
            new Task(Feat.POTIONS, 8),
            new Task(Feat.FLIGHTS, 2),
            new Task(Feat.SPRINGS, 8));
    private static final int FIRST_REWARD = 60;
    private static final int REWARD_PER_ROUND = 40;

    public Mission {
        Require.range("number", number, 0, 1_000_000);
        Require.range("progress", progress, 0, Integer.MAX_VALUE);
    }

    public Feat feat() {
        return ROUND.get(number % ROUND.size()).feat();
    }

    public int goal() {
        return ROUND.get(number % ROUND.size()).amount() * (1 + number / ROUND.size());
    }

    /** In coins. */
    public int reward() {
        return FIRST_REWARD + REWARD_PER_ROUND * (number / ROUND.size());
    }

    /** How much of it is done, from 0 to 1. */
    public double share() {
        return (double) progress / goal();
    }

    public boolean isDone() {
        return progress >= goal();
    }

    public Mission after(Tally run) {
        return new Mission(number, Math.min(goal(), progress + run.count(feat())));
    }
}
