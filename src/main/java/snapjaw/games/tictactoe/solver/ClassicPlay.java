package snapjaw.games.tictactoe.solver;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Value;

/** Easy, Normal and Perfect, the three opponents on the 3x3 board. */
final class ClassicPlay {
    /** How often Easy notices a win or a block. */
    private static final double EASY_ATTENTION = 0.4;

    private static final int TABLE_BYTES = 2 << 10;

    private ClassicPlay() {}

    static int choose(Rung rung, Position position, RandomGenerator random) {
        List<Integer> cells =
                switch (rung) {
                    case BEGINNER, NOVICE ->
                        random.nextDouble() < EASY_ATTENTION ? normal(position) : position.legalMoves();
                    case AMATEUR, CLUB -> normal(position);
                    case EXPERT, CHAMPION -> perfect(position);
                };
        return cells.get(random.nextInt(cells.size()));
    }

    /** The cells that win; failing that, those that block; failing that, all. */
    static List<Integer> normal(Position position) {
        List<Integer> blocks = position.legalMoves().stream()
                .flatMap(elsewhere -> wins(position.play(elsewhere)).stream())
                .distinct()
                .toList();
        return Stream.of(wins(position), blocks)
                .filter(cells -> !cells.isEmpty())
                .findFirst()
                .orElseGet(position::legalMoves);
    }

    /** Those of Normal's cells that keep the position's value. Winning and blocking always do. */
    static List<Integer> perfect(Position position) {
        Map<Integer, Value> values = new Proofs(TABLE_BYTES).moveValues(position, Budget.unlimited());
        // Only an interrupted search proves nothing, and its answer is thrown away.
        Value best = values.isEmpty() ? Value.LOSS : Collections.max(values.values());
        return normal(position).stream()
                .filter(cell -> values.getOrDefault(cell, best) == best)
                .toList();
    }

    private static List<Integer> wins(Position position) {
        return position.legalMoves().stream()
                .filter(cell -> position.play(cell).winner().isPresent())
                .toList();
    }
}
