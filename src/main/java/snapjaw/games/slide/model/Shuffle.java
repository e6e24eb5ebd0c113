package snapjaw.games.slide.model;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Ways to mix a board. The result is always solvable and never solved. */
public enum Shuffle {
    /** Every solvable board is equally likely. */
    FULL,
    /** A short walk away from the finished picture. */
    GENTLE;

    /** Steps in a gentle shuffle, for each cell along the board's width and height. */
    private static final int GENTLE_STEPS_PER_SIDE = 2;

    /** The source that a seed stands for. Unlike {@code Random}, it makes neighbouring seeds unalike. */
    public static RandomGenerator random(long seed) {
        return new SplittableRandom(seed);
    }

    public Board deal(Grid grid, RandomGenerator random) {
        Board board;
        do {
            board = this == FULL ? uniform(grid, random) : walk(grid, random);
        } while (board.isSolved());
        return board;
    }

    /** Half of all arrangements are solvable, so drawing until one is keeps the odds even. */
    private static Board uniform(Grid grid, RandomGenerator random) {
        int[] tiles = IntStream.range(0, grid.cells()).toArray();
        do {
            for (int last = tiles.length - 1; last > 0; last--) {
                int pick = random.nextInt(last + 1);
                int tile = tiles[pick];
                tiles[pick] = tiles[last];
                tiles[last] = tile;
            }
        } while (!Board.isSolvable(grid, tiles));
        return Board.of(grid, tiles);
    }

    private static Board walk(Grid grid, RandomGenerator random) {
        Board board = Board.solved(grid);
        Direction last = Direction.DOWN;
        for (int i = 0; i < GENTLE_STEPS_PER_SIDE * (grid.width() + grid.height()); i++) {
            int blank = board.blank();
            Direction back = last.opposite();
            List<Direction> onward = Arrays.stream(Direction.values())
                    .filter(way -> way != back && grid.source(blank, way) >= 0)
                    .toList();
            // Left to chance, the blank often goes round in circles and mixes nothing.
            Board before = board;
            List<Direction> outward = onward.stream()
                    .filter(way -> before.after(List.of(way)).distanceFromHome() > before.distanceFromHome())
                    .toList();
            List<Direction> choices = outward.isEmpty() ? onward : outward;
            last = choices.get(random.nextInt(choices.size()));
            board = board.after(List.of(last));
        }
        return board;
    }
}
