package snapjaw.games.tictactoe.solver;

import java.util.Comparator;
import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.solver.search.Value;

/** The definitions that the solvers must agree with, using nothing but the rules. */
final class BruteForce {
    private BruteForce() {}

    static Value value(Position position) {
        int moves = position.variant().cellCount();
        if (wins(position, position.toMove(), moves)) {
            return Value.WIN;
        }
        return wins(position, position.toMove().other(), moves) ? Value.LOSS : Value.DRAW;
    }

    /** Whether a side forces a win with at most so many more moves of its own. */
    static boolean wins(Position position, Side attacker, int moves) {
        if (moves == 0 || position.isOver()) {
            return position.winner().equals(Optional.of(attacker));
        }
        boolean attacking = position.toMove() == attacker;
        // Moves that end the game go first, which changes nothing but the time.
        var next = position.legalMoves().stream()
                .map(position::play)
                .sorted(Comparator.comparing(after -> after.winner().isEmpty()));
        return attacking
                ? next.anyMatch(after -> wins(after, attacker, moves - 1))
                : next.allMatch(after -> wins(after, attacker, moves));
    }
}
