package snapjaw.games.slide.solver;

import java.util.List;
import snapjaw.games.slide.model.Direction;
import snapjaw.games.slide.model.Move;

/** Steps of one tile each that finish a board, and whether it is proven that no fewer would. */
public record Solution(List<Direction> steps, boolean shortest) {
    public Solution {
        steps = List.copyOf(steps);
    }

    public int length() {
        return steps.size();
    }

    public List<Move> moves() {
        return Move.group(steps);
    }
}
