package snapjaw.core;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import snapjaw.core.Replay.Span;

/** One attempt at a level: the simulation, and the inputs that brought it here. */
public final class Run<L, I, E, S extends Simulation<I, E>> {
    private final Engine<L, I, E, S> engine;
    private final L level;
    private final long seed;
    private final S simulation;
    private final List<Span<I>> inputs = new ArrayList<>();
    private final List<String> checksums = new ArrayList<>();
    private int tick;

    Run(Engine<L, I, E, S> engine, L level, long seed) {
        this.engine = engine;
        this.level = level;
        this.seed = seed;
        this.simulation = engine.starter().start(level, seed);
    }

    public List<E> step(I input) {
        if (!input.equals(engine.idle())) {
            record(input);
        }
        List<E> events = simulation.step(input);
        tick++;
        if (tick % Replay.CHECKSUM_INTERVAL == 0) {
            checksums.add(checksum());
        }
        return events;
    }

    private void record(I input) {
        if (!inputs.isEmpty()
                && inputs.getLast().end() == tick
                && inputs.getLast().input().equals(input)) {
            Span<I> held = inputs.removeLast();
            inputs.add(new Span<>(held.at(), held.ticks() + 1, input));
        } else {
            inputs.add(new Span<>(tick, 1, input));
        }
    }

    /** A new run in the state that this one had at an earlier tick, simulated again from the start. */
    public Run<L, I, E, S> rewoundTo(int earlierTick) {
        return engine.playTo(replay(), Math.min(earlierTick, tick));
    }

    public Replay<L, I> replay() {
        List<String> all = new ArrayList<>(checksums);
        all.add(checksum());
        return new Replay<>(
                Replay.FORMAT,
                engine.game(),
                engine.rulesVersion(),
                seed,
                tick,
                simulation.outcome(),
                level,
                inputs,
                all);
    }

    public String checksum() {
        return HexFormat.of().toHexDigits(simulation.checksum());
    }

    public S simulation() {
        return simulation;
    }

    public L level() {
        return level;
    }

    public long seed() {
        return seed;
    }

    /** How many ticks have been stepped. */
    public int tick() {
        return tick;
    }
}
