package snapjaw.games.tictactoe.solver.line;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Grid;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.ProofTable;
import snapjaw.games.tictactoe.solver.search.Solver;
import snapjaw.games.tictactoe.solver.search.Value;

/**
 * Solves freestyle positions with up to 64 empty cells, draws included, by asking of each side in
 * turn whether it can force a line. It sees only the lines still open, and skips only what can't
 * matter: moves that ignore a threat, cells that another cell outdoes, and attacks that the
 * Erdős-Selfridge bound rules out.
 */
public final class ExactSolver implements Solver {
    private static final int MAX_EMPTY = Long.SIZE;
    private static final int CELL_BITS = 6;

    private final ProofTable table;

    // For each ply, the open lines of the attacker and the defender, and the moves to try.
    private final OpenLines[] attacker = new OpenLines[MAX_EMPTY + 1];
    private final OpenLines[] defender = new OpenLines[MAX_EMPTY + 1];
    private final int[][] moves = new int[MAX_EMPTY + 1][MAX_EMPTY];

    private final int[] weights = new int[MAX_EMPTY];
    private final long[] companions = new long[MAX_EMPTY];
    private Budget budget = Budget.nodes(0);

    /** A solver that remembers positions in at most this many bytes. */
    public ExactSolver(int tableBytes) {
        table = new ProofTable(tableBytes);
        Arrays.setAll(attacker, ply -> new OpenLines(0));
        Arrays.setAll(defender, ply -> new OpenLines(0));
    }

    public static boolean handles(Position position) {
        Variant variant = position.variant();
        return variant.rule() == Rule.FREESTYLE && variant.cellCount() - position.stoneCount() <= MAX_EMPTY;
    }

    @Override
    public Optional<Value> solve(Position position, Budget limit) {
        if (!handles(position)) {
            return Optional.empty();
        }
        budget = limit;
        Value value = Value.DRAW;
        if (forcesLine(position, position.toMove())) {
            value = Value.WIN;
        } else if (forcesLine(position, position.toMove().other())) {
            value = Value.LOSS;
        }
        return limit.isSpent() ? Optional.empty() : Optional.of(value);
    }

    private boolean forcesLine(Position position, Side side) {
        attacker[0] = openLines(position, side);
        defender[0] = openLines(position, side.other());
        return attackerWins(0, side == position.toMove());
    }

    private static OpenLines openLines(Position position, Side side) {
        Variant variant = position.variant();
        int cells = variant.cellCount();
        // Where they fit, cells keep their own numbers, so that positions share what is remembered.
        int[] numbered = IntStream.range(0, cells)
                .filter(c -> cells <= MAX_EMPTY || position.isEmpty(c))
                .toArray();
        Grid grid = new Grid(new byte[cells], variant.width());
        OpenLines lines = new OpenLines(Grid.DIRECTIONS * cells);
        for (int start = 0; start < cells; start++) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                long lacking = 0;
                boolean open = true;
                for (int step = 0; step < variant.line() && open; step++) {
                    int cell = grid.along(start, direction, step);
                    open = cell >= 0 && position.owner(cell).orElse(side) == side;
                    lacking |= open && position.isEmpty(cell) ? 1L << Arrays.binarySearch(numbered, cell) : 0;
                }
                if (open) {
                    lines.add(lacking);
                }
            }
        }
        return lines;
    }

    private boolean attackerWins(int ply, boolean attacking) {
        OpenLines mover = attacking ? attacker[ply] : defender[ply];
        OpenLines waiter = attacking ? defender[ply] : attacker[ply];
        if (mover.winningCells() != 0 || budget.spend()) {
            return attacking;
        }
        long forced = waiter.winningCells();
        if (forced != 0) {
            return Long.bitCount(forced) > 1 ? !attacking : winsAfter(forced, ply, attacking);
        }
        if (mover.forkCells() != 0) {
            return attacking;
        }
        if (attacker[ply].weight() < (attacking ? OpenLines.FULL_WEIGHT / 2 : OpenLines.FULL_WEIGHT)) {
            return false;
        }
        long key = attacker[ply].key() ^ ProofTable.hash(defender[ply].key() + (attacking ? 1 : 0));
        int known = table.find(key);
        if (known != ProofTable.UNKNOWN) {
            return known == ProofTable.YES;
        }
        long sensible = waiter.forkStoppers() | mover.pairCells();
        boolean moverSucceeds = false;
        for (int i = listMoves(ply, sensible) - 1; i >= 0 && !moverSucceeds; i--) {
            moverSucceeds = winsAfter(1L << moves[ply][i], ply, attacking) == attacking;
        }
        if (!budget.isSpent()) {
            table.store(key, moverSucceeds == attacking);
        }
        return moverSucceeds == attacking;
    }

    private boolean winsAfter(long cell, int ply, boolean attacking) {
        attacker[ply + 1].copyAfter(attacker[ply], attacking ? 0 : cell, cell);
        defender[ply + 1].copyAfter(defender[ply], attacking ? cell : 0, cell);
        return attackerWins(ply + 1, !attacking);
    }

    /** Lists the cells worth trying, each under its weight, with the best last. Returns how many. */
    private int listMoves(int ply, long sensible) {
        Arrays.fill(weights, 0);
        Arrays.fill(companions, -1L);
        long live = attacker[ply].survey(weights, companions, 2);
        live |= defender[ply].survey(weights, companions, 1);
        long kept = live & sensible;
        int count = 0;
        for (long cells = kept; cells != 0; cells &= cells - 1) {
            int cell = Long.numberOfTrailingZeros(cells);
            // A cell that is in every line of this one is at least as good a move.
            if ((companions[cell] & kept) != 1L << cell) {
                kept &= ~(1L << cell);
            } else {
                moves[ply][count++] = (weights[cell] << CELL_BITS) | cell;
            }
        }
        Arrays.sort(moves[ply], 0, count);
        return count;
    }
}
