package snapjaw.core;

import java.util.List;

/** The smallest game: add numbers until the total reaches the level's goal. */
public final class Counting implements Simulation<Counting.Add, Integer> {
    /** Borrows the id of the lobby, for its style sheet. */
    public static final Engine<Goal, Add, Integer, Counting> ENGINE =
            new Engine<>("lobby", 1, Goal.class, Add.class, new Add(0), (goal, seed) -> new Counting(goal));

    public record Goal(String name, int total) implements Level {
        public Goal {
            Require.present("name", name);
            Require.range("total", total, 1, 100_000);
        }
    }

    public record Add(int amount) {}

    private final Goal goal;
    private final Checksum history = new Checksum();
    private long total;

    private Counting(Goal goal) {
        this.goal = goal;
    }

    public static Run<Goal, Add, Integer, Counting> play(List<Integer> amounts) {
        Run<Goal, Add, Integer, Counting> run = ENGINE.start(new Goal("Ten", 10), 0);
        amounts.forEach(amount -> run.step(new Add(amount)));
        return run;
    }

    public long total() {
        return total;
    }

    @Override
    public List<Integer> step(Add input) {
        total += input.amount();
        history.add(total);
        return List.of(input.amount());
    }

    @Override
    public Outcome outcome() {
        return total >= goal.total() ? Outcome.WON : Outcome.PLAYING;
    }

    @Override
    public long checksum() {
        return history.value();
    }
}
