package snapjaw.games.tictactoe.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.ExactSolver;
import snapjaw.games.tictactoe.solver.line.LineSearch;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Searcher;
import snapjaw.games.tictactoe.solver.search.Value;
import snapjaw.games.tictactoe.solver.ultimate.UltimateSearch;

/**
 * The full-strength engine and the provers together: best moves, verdicts and reviews. Calls take
 * turns, so an interrupted one is out of the way before the next begins.
 */
public final class Coach {
    private static final int PROOF_TABLE_BYTES = 2 << 20;

    // Efforts, in nodes. The search visits about a million and a half a second.
    private static final long CHECK_NODES = 200_000;
    private static final long OVERLAY_PROOF_NODES = 400_000;
    private static final long OVERLAY_SEARCH_NODES = 500_000;
    private static final int ROUGH_HASTE = 10;
    private static final long GLANCE_NODES = 40_000;

    /** A review shares this among its positions, so that a long game takes no longer than a middling one. */
    private static final long REVIEW_NODES = 1_200_000;

    /** Odds are weighed in so many rounds. Each keeps one move in as many, and a few more. */
    private static final int ROUNDS = 3;

    private final Searcher searcher;
    private final Proofs proofs = new Proofs(PROOF_TABLE_BYTES);

    public Coach(Variant variant) {
        searcher = variant.rule() == Rule.ULTIMATE ? new UltimateSearch() : new LineSearch(variant);
    }

    Searcher searcher() {
        return searcher;
    }

    /** The engine's move, unless on a small board another is proven better. */
    public synchronized int bestMove(Position position, Budget budget) {
        int liked = searcher.search(position, Searcher.ANY_DEPTH, budget).cell();
        if (!ExactSolver.handles(position)) {
            return liked;
        }
        Map<Integer, Value> values = proofs.moveValues(position, Budget.nodes(CHECK_NODES));
        Value toBeat = values.getOrDefault(liked, Value.DRAW);
        return values.entrySet().stream()
                .filter(move -> move.getValue().compareTo(toBeat) > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(liked);
    }

    /** What every legal move is worth to the mover. */
    public SortedMap<Integer, Verdict> verdicts(Position position) {
        return verdicts(position, 1);
    }

    /** The same for a fraction of the effort: something to show while the rest is worked out. */
    public SortedMap<Integer, Verdict> roughVerdicts(Position position) {
        return verdicts(position, ROUGH_HASTE);
    }

    private synchronized SortedMap<Integer, Verdict> verdicts(Position position, int haste) {
        SortedMap<Integer, Verdict> verdicts = new TreeMap<>();
        proofs.moveValues(position, Budget.nodes(OVERLAY_PROOF_NODES / haste))
                .forEach((cell, value) -> verdicts.put(cell, Verdict.of(value)));
        List<Integer> open = new ArrayList<>(position.legalMoves());
        open.removeAll(verdicts.keySet());
        // Every move gets a quick look, and then the best third a longer one, and so on.
        for (int round = 0; round < ROUNDS && !open.isEmpty(); round++) {
            long each = OVERLAY_SEARCH_NODES / haste / ROUNDS / open.size();
            open.forEach(cell ->
                    verdicts.put(cell, estimate(position.play(cell), each).flip()));
            open.sort(Comparator.comparing(cell ->
                    verdicts.getOrDefault(cell, Verdict.of(Value.LOSS)).flip().chance()));
            open.subList(Math.min(open.size(), open.size() / ROUNDS + ROUNDS), open.size())
                    .clear();
        }
        return verdicts;
    }

    /** What a position is worth to the mover, at a glance. */
    public synchronized Verdict verdict(Position position) {
        return judge(position, GLANCE_NODES);
    }

    private Verdict judge(Position position, long nodes) {
        return proofs.value(position, Budget.nodes(nodes)).map(Verdict::of).orElseGet(() -> estimate(position, nodes));
    }

    /** Judges a game from its positions, first to last, and tells how far it has got. */
    public synchronized Review review(List<Position> game, DoubleConsumer shareDone) {
        List<Verdict> verdicts = new ArrayList<>();
        // Backwards, so that what is learnt about the ending helps with the middle.
        for (Position position : game.reversed()) {
            verdicts.addFirst(judge(position, Math.min(GLANCE_NODES, REVIEW_NODES / game.size())));
            shareDone.accept(verdicts.size() / (double) game.size());
        }
        Optional<Review.Mistake> mistake = Review.losingMove(game, verdicts)
                .map(at -> new Review.Mistake(
                        at, alternative(game.get(at), game.get(at + 1).lastMove())));
        return new Review(List.copyOf(verdicts), mistake);
    }

    private Optional<Integer> alternative(Position position, int played) {
        return Optional.of(bestMove(position, Budget.nodes(2 * CHECK_NODES))).filter(cell -> cell != played);
    }

    private Verdict estimate(Position position, long nodes) {
        return position.isOver()
                ? Verdict.of(Value.ofFinished(position))
                : Verdict.estimate(searcher.search(position, Searcher.ANY_DEPTH, Budget.nodes(nodes))
                        .score());
    }
}
