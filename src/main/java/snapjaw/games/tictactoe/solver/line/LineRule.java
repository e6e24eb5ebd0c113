package snapjaw.games.tictactoe.solver.line;

import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;

/**
 * The game that the engine plays. It is wider than {@link Variant}, since tournament managers ask
 * for any rule on any board, and for caro, where a line that the opponent caps at both ends fails.
 */
public record LineRule(Rule rule, int width, int height, int line, boolean caro) {
    public static LineRule of(Variant variant) {
        return new LineRule(variant.rule(), variant.width(), variant.height(), variant.line(), false);
    }

    /** How far along a line a stone can matter. */
    int reach() {
        return rule == Rule.FREESTYLE && !caro ? line - 1 : line;
    }

    boolean isRenju() {
        return rule == Rule.RENJU;
    }
}
