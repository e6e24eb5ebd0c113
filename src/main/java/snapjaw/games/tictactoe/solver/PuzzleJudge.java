package snapjaw.games.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.ThreatProver;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Prover;
import snapjaw.games.tictactoe.solver.ultimate.UltimateProver;

/** Settles "win in N" questions exactly, and defends as long as can be. Calls take turns. */
public final class PuzzleJudge {
    private final Prover prover;

    public PuzzleJudge(Variant variant) {
        prover = variant.rule() == Rule.ULTIMATE ? new UltimateProver() : new ThreatProver(variant);
    }

    /** The fewest moves in which the mover can force a win, if that is at most a limit. */
    public synchronized Optional<Integer> shortestWin(Position position, int limit) {
        for (int moves = 1; moves <= limit; moves++) {
            if (wins(position, position.toMove(), moves)) {
                return Optional.of(moves);
            }
        }
        return Optional.empty();
    }

    /** Whether a cell is the first move of a win in so many. */
    public synchronized boolean startsWin(Position position, int cell, int moves) {
        return wins(position.play(cell), position.toMove(), moves - 1);
    }

    /** The first move of a win that there is in so many. A good guess saves refuting every cell before it. */
    public synchronized int key(Position position, int moves, int guess) {
        return startsWin(position, guess, moves)
                ? guess
                : keys(position, moves, 1).getFirst();
    }

    /** The first moves of a win in so many, stopping at a given number of them. */
    public synchronized List<Integer> keys(Position position, int moves, int most) {
        return position.legalMoves().stream()
                .filter(cell -> startsWin(position, cell, moves))
                .limit(most)
                .toList();
    }

    /**
     * The defence that holds out longest against an attacker with so many moves left, or that
     * escapes. The preferred cell is kept unless another does better.
     */
    public synchronized int defend(Position position, int movesLeft, int preferred) {
        Side attacker = position.toMove().other();
        int best = preferred;
        int survived = 0;
        while (survived < movesLeft) {
            int moves = survived + 1;
            if (wins(position, attacker, moves)) {
                break;
            }
            if (wins(position.play(best), attacker, moves)) {
                best = position.legalMoves().stream()
                        .filter(cell -> !wins(position.play(cell), attacker, moves))
                        .findFirst()
                        .orElse(best);
            }
            survived = moves;
        }
        return best;
    }

    private boolean wins(Position position, Side attacker, int moves) {
        return position.isOver()
                ? position.winner().equals(Optional.of(attacker))
                : prover.winsWithin(position, attacker, moves, Budget.unlimited());
    }
}
