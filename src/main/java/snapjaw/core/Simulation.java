package snapjaw.core;

import java.util.List;

/**
 * A real-time game. The same inputs always lead to the same state, on every machine.
 *
 * @param <I> what the player does in one tick: a small record, rounded before it gets here
 * @param <E> what can happen in one tick
 */
public interface Simulation<I, E> {
    /** Advances one tick. Stepping on after the outcome is settled lets the ending play out. */
    List<E> step(I input);

    Outcome outcome();

    long checksum();
}
