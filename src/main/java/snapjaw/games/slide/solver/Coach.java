package snapjaw.games.slide.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Direction;

/**
 * Advises on one puzzle. It keeps to its plan for as long as the player does: two unproven searches may disagree, and
 * hints drawn from both could lead in a circle. Any thread may ask.
 */
public final class Coach {
    private final Solver solver = new Solver();

    /** How many steps of the plan lead to each board on it. */
    private final Map<Board, Integer> onPlan = new HashMap<>();

    private Solution plan = new Solution(List.of(), true);

    public synchronized Solution advise(Board board) {
        Integer taken = onPlan.get(board);
        if (taken == null) {
            return adopt(board, solver.quick(board));
        }
        Solution rest = new Solution(plan.steps().subList(taken, plan.length()), plan.shortest());
        if (rest.shortest() || !Tables.cover(board.grid())) {
            return rest;
        }
        // Nearer to home, a proof may have come within reach.
        return solver.shortest(board)
                .map(steps -> adopt(board, new Solution(steps, true)))
                .orElse(rest);
    }

    /** Takes up a plan that was found elsewhere. */
    public synchronized Solution adopt(Board board, Solution solution) {
        plan = solution;
        onPlan.clear();
        Board reached = board;
        for (int taken = 0; taken < solution.length(); taken++) {
            onPlan.put(reached, taken);
            Direction step = solution.steps().get(taken);
            reached = reached.after(List.of(step));
        }
        return solution;
    }
}
