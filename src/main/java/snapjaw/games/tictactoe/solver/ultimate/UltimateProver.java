package snapjaw.games.tictactoe.solver.ultimate;

import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.ProofTable;
import snapjaw.games.tictactoe.solver.search.Prover;
import snapjaw.games.tictactoe.solver.search.Solver;
import snapjaw.games.tictactoe.solver.search.Value;

/** Proves Ultimate positions by trying every move of both sides. */
public final class UltimateProver implements Prover, Solver {
    private static final int TABLE_BYTES = 4 << 20;

    /** Short wins are looked for first, up to this many plies; then the search runs to the end. */
    private static final int SHORT_PLIES = 8;

    private final UltimateBoard board = new UltimateBoard();
    private final ProofTable table = new ProofTable(TABLE_BYTES);
    private final int[][] moveLists = new int[UltimateBoard.MOVES + 1][UltimateBoard.MOVES];
    private Budget budget = Budget.nodes(0);

    @Override
    public boolean winsWithin(Position position, Side attacker, int moves, Budget limit) {
        board.load(position);
        budget = limit;
        return wins(attacker.index(), 2 * moves - (position.toMove() == attacker ? 1 : 0));
    }

    @Override
    public Optional<Value> solve(Position position, Budget limit) {
        board.load(position);
        budget = limit;
        int mover = board.side();
        for (int plies = 2; plies <= SHORT_PLIES + 2; plies += 2) {
            int horizon = plies > SHORT_PLIES ? board.emptyCount() : Math.min(plies, board.emptyCount());
            if (wins(mover, horizon)) {
                return Optional.of(Value.WIN);
            }
            if (wins(mover ^ 1, horizon)) {
                return Optional.of(Value.LOSS);
            }
        }
        return limit.isSpent() ? Optional.empty() : Optional.of(Value.DRAW);
    }

    private boolean wins(int attacker, int plies) {
        boolean attacking = board.side() == attacker;
        if (plies < 1 || board.playable() == 0 || !board.canStillWin(attacker)) {
            return false;
        }
        if (board.hasWinningMove()) {
            return attacking;
        }
        if (plies < (attacking ? 3 : 2) || budget.spend()) {
            return false;
        }
        long key = board.key() ^ ProofTable.hash(-1L - 2L * plies - attacker);
        int known = table.find(key);
        if (known != ProofTable.UNKNOWN) {
            return known == ProofTable.YES;
        }
        boolean wins = moverSucceeds(attacker, plies) == attacking;
        if (wins || !budget.isSpent()) {
            table.store(key, wins);
        }
        return wins;
    }

    private boolean moverSucceeds(int attacker, int plies) {
        boolean attacking = board.side() == attacker;
        int[] moves = moveLists[plies];
        int count = board.listMoves(moves);
        // Moves that take a board go first, as they settle things soonest.
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < count; i++) {
                if (board.takesBoard(moves[i]) == (pass == 0)) {
                    board.play(moves[i]);
                    boolean wins = wins(attacker, plies - 1);
                    board.undo(moves[i]);
                    if (wins == attacking) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
