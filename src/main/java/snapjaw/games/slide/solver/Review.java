package snapjaw.games.slide.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import snapjaw.core.Cancellation;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Move;

/**
 * Finds the moves of a finished solve that lost ground. Where tables cover the board, a move is judged by the shortest
 * way home. Elsewhere that is unknown, so it is judged by the shortest way to where the player stood a little later.
 */
public final class Review {
    /** How many slides ahead a move on a large board is judged. Each two more take about twice as long. */
    public static final int HORIZON = 22;

    /**
     * The verdict on one move.
     *
     * @param lost how many slides the move added to the shortest way
     * @param best the first step of that way, unless the player came back to this very board
     */
    public record Step(Board before, Move move, int lost, Optional<Direction> best) {
        public Board after() {
            return before.after(move);
        }
    }

    private Review() {}

    /** The moves must finish each of the boards in turn. */
    public static List<Step> of(List<Board> scrambles, List<Move> moves) {
        List<Step> steps = new ArrayList<>();
        for (Board scramble : scrambles) {
            List<Move> rest = moves.subList(steps.size(), moves.size());
            List<Board> trail = new ArrayList<>(List.of(scramble));
            while (!trail.getLast().isSolved()) {
                trail.add(trail.getLast().after(rest.get(trail.size() - 1)));
            }
            List<Move> own = rest.subList(0, trail.size() - 1);
            steps.addAll(Tables.cover(scramble.grid()) ? againstHome(trail, own) : againstLater(trail, own));
        }
        return steps;
    }

    private static List<Step> againstHome(List<Board> trail, List<Move> moves) {
        OptimalSearch search = new OptimalSearch(trail.getFirst().grid());
        List<Direction> way = search.solve(trail.getFirst(), length -> {});
        Map<Board, List<Direction>> ways = new HashMap<>(Map.of(trail.getFirst(), way));
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            List<Direction> before = way;
            Move move = moves.get(i);
            way = ways.computeIfAbsent(trail.get(i + 1), next -> onward(search, next, before, move));
            steps.add(judge(trail.get(i), move, before, way));
        }
        return steps;
    }

    /**
     * A move changes the distance home by no more than its own length, and taking it back is one way home. That spares
     * the search its last and longest round.
     */
    private static List<Direction> onward(OptimalSearch search, Board next, List<Direction> wayBefore, Move move) {
        int shared = 0;
        while (shared < Math.min(move.tiles(), wayBefore.size()) && wayBefore.get(shared) == move.direction()) {
            shared++;
        }
        List<Direction> known = new ArrayList<>(
                Collections.nCopies(move.tiles() - shared, move.direction().opposite()));
        known.addAll(wayBefore.subList(shared, wayBefore.size()));
        return search.improve(next, known, wayBefore.size() - move.tiles());
    }

    private static List<Step> againstLater(List<Board> trail, List<Move> moves) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Cancellation.check();
            int end = i;
            for (int slides = 0; end < moves.size() && slides + moves.get(end).tiles() <= HORIZON; end++) {
                slides += moves.get(end).tiles();
            }
            Board later = trail.get(end);
            List<Direction> before = Shortcut.between(trail.get(i), later);
            steps.add(judge(trail.get(i), moves.get(i), before, Shortcut.between(trail.get(i + 1), later)));
        }
        return steps;
    }

    private static Step judge(Board board, Move move, List<Direction> wayBefore, List<Direction> wayAfter) {
        int lost = move.tiles() + wayAfter.size() - wayBefore.size();
        return new Step(board, move, lost, wayBefore.stream().findFirst());
    }
}
