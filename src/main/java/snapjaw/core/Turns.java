package snapjaw.core;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;

/** A turn-based game as a simulation, so that it shares the replay format, its checks and its viewer. */
public final class Turns<S, M> implements Simulation<Turns.Input, M> {
    /** Nobody wants to watch a longer think than this. */
    private static final long LONGEST_WAIT_MILLIS = 10_000;

    /** One tick's move as a player would type it, or the empty text. */
    public record Input(String move) {
        public static final Input NONE = new Input("");

        public Input {
            Require.present("move", move);
        }
    }

    private final Rules<S, M> rules;
    private final ToLongFunction<S> fingerprint;
    private S state;

    /** The fingerprint must be the same on every machine, which an enum's {@code hashCode} is not. */
    public Turns(Rules<S, M> rules, S start, ToLongFunction<S> fingerprint) {
        this.rules = rules;
        this.state = start;
        this.fingerprint = fingerprint;
    }

    /** The level is a small record that Jackson can read, such as a board's text. Each move made is an event. */
    public static <L, S, M> Engine<L, Input, M, Turns<S, M>> engine(
            String game, int rulesVersion, Class<L> levelType, Function<L, Turns<S, M>> start) {
        return new Engine<>(
                game, rulesVersion, levelType, Input.class, Input.NONE, (level, seed) -> start.apply(level));
    }

    /** Writes down a game, given when each move was made, by its index, in milliseconds from the start. */
    public static <L, S, M> Replay<L, Input> replay(
            Engine<L, Input, M, Turns<S, M>> engine, L level, List<M> moves, IntToLongFunction millisOfMove) {
        Run<L, Input, M, Turns<S, M>> run = engine.start(level, 0);
        long watched = 0;
        for (int i = 0; i < moves.size(); i++) {
            long wait = millisOfMove.applyAsLong(i) - (i == 0 ? 0 : millisOfMove.applyAsLong(i - 1));
            watched += Math.clamp(wait, 0, LONGEST_WAIT_MILLIS);
            while (FixedStep.millis(run.tick()) < watched && run.tick() + moves.size() < Replay.MAX_TICKS) {
                run.step(Input.NONE);
            }
            run.step(new Input(run.simulation().rules.format(moves.get(i))));
        }
        return run.replay();
    }

    public S state() {
        return state;
    }

    @Override
    public List<M> step(Input input) {
        if (input.equals(Input.NONE)) {
            return List.of();
        }
        M move = rules.parse(input.move());
        state = rules.apply(state, move);
        return List.of(move);
    }

    @Override
    public Outcome outcome() {
        return rules.outcome(state);
    }

    @Override
    public long checksum() {
        return fingerprint.applyAsLong(state);
    }
}
