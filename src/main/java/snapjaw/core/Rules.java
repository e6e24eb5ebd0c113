package snapjaw.core;

/**
 * A turn-based game.
 *
 * @param <S> an immutable state
 * @param <M> a move
 */
public interface Rules<S, M> {
    /** The state after a move. Throws {@link BadInputException} if the move is illegal. */
    S apply(S state, M move);

    Outcome outcome(S state);

    /** Reads a move as a player types it. Throws {@link BadInputException} if it is none. */
    M parse(String text);

    String format(M move);
}
