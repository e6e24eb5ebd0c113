package snapjaw.core;

import java.util.ArrayList;
import java.util.List;

/** The moves of a turn-based game, with undo and redo. */
public final class History<S, M> {
    private final Rules<S, M> rules;
    private final List<S> states = new ArrayList<>();
    private final List<M> moves = new ArrayList<>();
    private int played;

    public History(Rules<S, M> rules, S start) {
        this.rules = rules;
        states.add(start);
    }

    /** Plays a move, and forgets whatever could have been redone. An illegal move changes nothing. */
    public S play(M move) {
        S next = rules.apply(current(), move);
        moves.subList(played, moves.size()).clear();
        states.subList(played + 1, states.size()).clear();
        moves.add(move);
        states.add(next);
        played++;
        return next;
    }

    public boolean canUndo() {
        return played > 0;
    }

    public boolean canRedo() {
        return played < moves.size();
    }

    /** Steps back one move, if there is one. */
    public S undo() {
        played = Math.max(0, played - 1);
        return current();
    }

    /** Plays the last undone move again, if there is one. */
    public S redo() {
        played = Math.min(moves.size(), played + 1);
        return current();
    }

    public S current() {
        return states.get(played);
    }

    /** The state after the first {@code count} moves. */
    public S after(int count) {
        return states.get(count);
    }

    public Outcome outcome() {
        return rules.outcome(current());
    }

    /** The moves that lead to the current state. */
    public List<M> moves() {
        return List.copyOf(moves.subList(0, played));
    }

    public int moveCount() {
        return played;
    }
}
