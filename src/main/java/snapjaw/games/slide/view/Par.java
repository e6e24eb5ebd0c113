package snapjaw.games.slide.view;

import java.util.List;
import java.util.function.Function;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.solver.Solution;

/** How many moves the coach needs for a puzzle, and whether it is proven that nobody could do with fewer. */
record Par(int moves, boolean proven) {
    static Par of(List<Board> boards, Function<Board, Solution> solver) {
        List<Solution> solutions = boards.stream().map(solver).toList();
        return new Par(
                solutions.stream().mapToInt(Solution::length).sum(),
                solutions.stream().allMatch(Solution::shortest));
    }

    String text() {
        return proven ? String.valueOf(moves) : "≤ " + moves;
    }
}
