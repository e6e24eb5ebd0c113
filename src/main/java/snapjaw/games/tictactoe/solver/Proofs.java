package snapjaw.games.tictactoe.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.ExactSolver;
import snapjaw.games.tictactoe.solver.line.ThreatProver;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Solver;
import snapjaw.games.tictactoe.solver.search.Value;
import snapjaw.games.tictactoe.solver.ultimate.UltimateProver;

/** Proves positions of any variant with whichever solver suits them. It never guesses. */
public final class Proofs {
    private static final long FIRST_ROUND_NODES = 256;
    private static final int ROUND_GROWTH = 4;

    /** Up to this many empty cells, a full search finds wins as soon as a search of threats does. */
    private static final int FEW_EMPTY = 36;

    private record Fitted(Variant variant, Solver solver) {}

    private final ExactSolver exact;
    private @Nullable Fitted latest;

    /** The full search remembers positions in at most this many bytes. */
    public Proofs(int tableBytes) {
        exact = new ExactSolver(tableBytes);
    }

    /** The value of a position, finished or not, for the side to move. */
    public Optional<Value> value(Position position, Budget budget) {
        if (position.isOver()) {
            return Optional.of(Value.ofFinished(position));
        }
        if (!ExactSolver.handles(position)) {
            return solverFor(position.variant()).solve(position, budget);
        }
        boolean roomy = position.variant().cellCount() - position.stoneCount() > FEW_EMPTY;
        return (roomy ? solverFor(position.variant()).solve(position, budget) : Optional.<Value>empty())
                .or(() -> exact.solve(position, budget));
    }

    /**
     * What each legal move is worth to the mover, for those that could be proven. The effort grows
     * in rounds, so that one hard move doesn't keep the easy ones from their turn.
     */
    public SortedMap<Integer, Value> moveValues(Position position, Budget budget) {
        SortedMap<Integer, Value> values = new TreeMap<>();
        Map<Integer, List<Integer>> twins = new LinkedHashMap<>();
        List<int[]> symmetries = Symmetries.of(position);
        for (int cell : nearestFirst(position)) {
            int first = symmetries.stream()
                    .map(map -> map[cell])
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            twins.computeIfAbsent(first, key -> new ArrayList<>()).add(cell);
        }
        for (long nodes = FIRST_ROUND_NODES; !twins.isEmpty() && !budget.isSpent(); nodes *= ROUND_GROWTH) {
            for (int cell : List.copyOf(twins.keySet())) {
                Budget share = budget.share(nodes);
                Optional<Value> reply = value(position.play(cell), share);
                // With no proof and budget to spare, the solver has shown all that it can.
                if (reply.isPresent() || !share.isSpent()) {
                    List<Integer> cells = twins.remove(cell);
                    reply.ifPresent(value -> cells.forEach(twin -> values.put(twin, value.flip())));
                }
            }
        }
        return values;
    }

    /** Should the budget run out, the moves near the last one are those that a player wants to know about. */
    private static List<Integer> nearestFirst(Position position) {
        Variant variant = position.variant();
        int last = Math.max(position.lastMove(), 0);
        return position.legalMoves().stream()
                .sorted(Comparator.comparingInt(cell -> Math.max(
                        Math.abs(variant.column(cell) - variant.column(last)),
                        Math.abs(variant.row(cell) - variant.row(last)))))
                .toList();
    }

    /** Only the latest is kept, since a file of positions may hold boards of every size. */
    private Solver solverFor(Variant variant) {
        if (latest == null || !latest.variant().equals(variant)) {
            latest = new Fitted(
                    variant, variant.rule() == Rule.ULTIMATE ? new UltimateProver() : new ThreatProver(variant));
        }
        return latest.solver();
    }
}
