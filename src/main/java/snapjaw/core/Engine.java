package snapjaw.core;

/**
 * How to start one kind of simulation, and the types that its levels and replays are read into.
 *
 * @param game the game's id
 * @param rulesVersion raised whenever the same inputs would play out differently, which retires old replays
 * @param idle the input of a player who does nothing
 * @param <L> the level
 * @param <I> one tick's input
 * @param <E> an event
 * @param <S> the simulation
 */
public record Engine<L, I, E, S extends Simulation<I, E>>(
        String game, int rulesVersion, Class<L> levelType, Class<I> inputType, I idle, Starter<L, S> starter) {

    /** Builds a simulation at tick zero. */
    @FunctionalInterface
    public interface Starter<L, S> {
        S start(L level, long seed);
    }

    public Run<L, I, E, S> start(L level, long seed) {
        return new Run<>(this, level, seed);
    }

    /** A new run in the state that a replay has at a tick. An interrupt cancels it. */
    public Run<L, I, E, S> playTo(Replay<L, I> replay, int tick) {
        Run<L, I, E, S> run = start(replay.level(), replay.seed());
        while (run.tick() < tick) {
            Cancellation.check();
            run.step(replay.inputAt(run.tick(), idle));
        }
        return run;
    }

    /** Simulates a replay to its end and checks it against its own checksums. */
    public Run<L, I, E, S> verify(Replay<L, I> replay) {
        if (replay.rules() != rulesVersion) {
            throw new BadInputException("problem.replay.rules", replay.rules(), game, rulesVersion);
        }
        Run<L, I, E, S> run = playTo(replay, replay.ticks());
        Replay<L, I> simulated = run.replay();
        for (int i = 0; i < simulated.checksums().size(); i++) {
            if (!simulated.checksums().get(i).equals(replay.checksums().get(i))) {
                int tick = Math.min((i + 1) * Replay.CHECKSUM_INTERVAL, replay.ticks());
                throw new BadInputException("problem.replay.checksums", tick);
            }
        }
        if (simulated.outcome() != replay.outcome()) {
            throw new BadInputException("problem.replay.outcome");
        }
        return run;
    }
}
