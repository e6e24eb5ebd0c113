package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import java.util.Optional;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.ProofTable;
import snapjaw.games.tictactoe.solver.search.Prover;
import snapjaw.games.tictactoe.solver.search.Solver;
import snapjaw.games.tictactoe.solver.search.Value;

/**
 * Proves wins on boards of any size, by meeting every defence. As a {@link Solver} it attacks with
 * threes and fours, which reaches far but finds no draws. As a {@link Prover} it tries quiet
 * moves too, so that in freestyle, where a spare stone never hurts, it misses nothing.
 */
public final class ThreatProver implements Prover, Solver {
    private static final int MAX_ATTACKS = 14;
    private static final int TABLE_BYTES = 4 << 20;

    /** With lines up to this long, wins come so soon that a search of every move reaches them. */
    private static final int SHORT_LINE = 4;

    private final LineBoard board;
    private final Tactics tactics;
    private final ProofTable table = new ProofTable(TABLE_BYTES);
    private final Moves[] attacks = new Moves[MAX_ATTACKS + 1];
    private final Moves[] defences = new Moves[MAX_ATTACKS + 1];
    private Budget budget = Budget.nodes(0);
    private boolean quietMoves;

    public ThreatProver(Variant variant) {
        board = LineBoard.of(variant);
        tactics = new Tactics(board);
        Arrays.setAll(attacks, left -> new Moves(board));
        Arrays.setAll(defences, left -> new Moves(board));
    }

    @Override
    public boolean winsWithin(Position position, Side attacker, int moves, Budget limit) {
        begin(position, limit, true);
        return position.toMove() == attacker ? attack(moves) : beatsEveryDefence(moves);
    }

    @Override
    public Optional<Value> solve(Position position, Budget limit) {
        boolean worthQuietMoves = position.variant().line() <= SHORT_LINE && !ExactSolver.handles(position);
        return deepen(position, limit, false)
                .or(() -> worthQuietMoves ? deepen(position, limit, true) : Optional.empty());
    }

    private Optional<Value> deepen(Position position, Budget limit, boolean withQuietMoves) {
        begin(position, limit, withQuietMoves);
        for (int moves = 1; moves <= MAX_ATTACKS && !limit.isSpent(); moves++) {
            if (attack(moves)) {
                return Optional.of(Value.WIN);
            }
            if (beatsEveryDefence(moves)) {
                return Optional.of(Value.LOSS);
            }
        }
        return Optional.empty();
    }

    private void begin(Position position, Budget limit, boolean withQuietMoves) {
        board.load(position);
        budget = limit;
        quietMoves = withQuietMoves;
    }

    /** Whether the mover wins with the moves that it has left. */
    private boolean attack(int left) {
        int plainWin = tactics.plainWin();
        if (plainWin != Tactics.NO_WIN && plainWin < 2 * left) {
            return true;
        }
        int enemy = board.side() ^ 1;
        if (left <= 1 || budget.spend() || board.count(enemy, Threats.FIVE) > 1) {
            return false;
        }
        if (board.count(enemy, Threats.FIVE) == 1) {
            return winsBy(board.find(enemy, Threats.FIVE), left);
        }
        long key = board.key() ^ ProofTable.hash(-2L - 2L * left - (quietMoves ? 1 : 0));
        int known = table.find(key);
        if (known != ProofTable.UNKNOWN) {
            return known == ProofTable.YES;
        }
        boolean wins = tryAttacks(left);
        if (wins || !budget.isSpent()) {
            table.store(key, wins);
        }
        return wins;
    }

    private boolean tryAttacks(int left) {
        Moves moves = attacks[left];
        if (left == 2) {
            moves.listThreats(board.rule().isRenju() ? Threats.FOUR : Threats.OPEN_FOUR, Threats.OPEN_FOUR);
        } else if (board.count(board.side() ^ 1, Threats.OPEN_FOUR) > 0) {
            moves.listDefences();
        } else if (quietMoves) {
            moves.listAll();
            // With three moves left, the first must be part of the four that the second makes.
            moves.keepShapesFrom(left == 3 ? Shapes.THREE : Shapes.DEAD);
        } else {
            moves.listThreats(Threats.THREE, Threats.OPEN_FOUR);
        }
        moves.rankByPromise();
        for (int i = 0; i < moves.size() && !budget.isSpent(); i++) {
            if (winsBy(moves.pick(i), left)) {
                return true;
            }
        }
        return false;
    }

    private boolean winsBy(int point, int left) {
        if (!board.isAllowed(point)) {
            return false;
        }
        board.play(point);
        boolean wins = beatsEveryDefence(left - 1);
        board.undo();
        return wins;
    }

    /** Whether the side that waits wins with the moves that it has left, whatever the mover does. */
    private boolean beatsEveryDefence(int left) {
        int attacker = board.side() ^ 1;
        if (left < 1 || board.count(board.side(), Threats.FIVE) > 0) {
            return false;
        }
        Moves moves = defences[left];
        boolean openFourComing = board.count(attacker, Threats.OPEN_FOUR) > 0;
        if (board.count(attacker, Threats.FIVE) > 0) {
            int block = board.find(attacker, Threats.FIVE);
            return board.isAllowed(block) ? stillLoses(block, left) : hasAllowedMove(moves);
        } else if (left == 1) {
            return false;
        } else if (openFourComing && !board.rule().isRenju()) {
            moves.listDefences();
        } else if (openFourComing || (quietMoves && losesByPassing(left))) {
            if (!hasAllowedMove(moves)) {
                return false;
            }
        } else {
            return false;
        }
        moves.rankByPromise();
        for (int i = 0; i < moves.size(); i++) {
            int point = moves.pick(i);
            if (board.isAllowed(point) && !stillLoses(point, left)) {
                return false;
            }
        }
        return true;
    }

    /** Lists every empty point, and tells whether the game goes on. */
    private boolean hasAllowedMove(Moves moves) {
        moves.listAll();
        for (int i = 0; i < moves.size(); i++) {
            if (board.isAllowed(moves.point(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean losesByPassing(int left) {
        board.pass();
        boolean loses = attack(left);
        board.undo();
        return loses;
    }

    private boolean stillLoses(int defence, int left) {
        board.play(defence);
        boolean loses = !budget.spend() && attack(left);
        board.undo();
        return loses;
    }
}
