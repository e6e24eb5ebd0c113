package snapjaw.games.tictactoe.model;

/** The points forbidden to Black, the first player, in renju. */
public final class Renju {
    private static final byte BLACK = Side.FIRST.stone();
    private static final int FIVE = 5;

    private Renju() {}

    /** Whether Black may not play on this empty cell. The grid is changed, and then put back. */
    public static boolean isForbidden(Grid grid, int cell) {
        grid.set(cell, BLACK);
        boolean forbidden = !isInFive(grid, cell) && isFoul(grid, cell);
        grid.set(cell, Grid.EMPTY);
        return forbidden;
    }

    private static boolean isInFive(Grid grid, int cell) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            if (grid.runLength(cell, direction) == FIVE) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFoul(Grid grid, int cell) {
        int fours = 0;
        int threes = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            if (grid.runLength(cell, direction) > FIVE) {
                return true;
            }
            int completions = completions(grid, cell, direction);
            if (completions > 0) {
                // Both ends of a straight four complete the same four; in X_XXX_X they are two fours.
                fours += isStraightFour(grid, cell, direction) ? 1 : completions;
            } else if (isThree(grid, cell, direction)) {
                threes++;
            }
        }
        return fours > 1 || threes > 1;
    }

    /** How many ends of the run through a cell would make it exactly five. */
    private static int completions(Grid grid, int cell, int direction) {
        int count = 0;
        for (int way = -1; way <= 1; way += 2) {
            int end = end(grid, cell, direction, way);
            if (grid.at(end) == Grid.EMPTY) {
                grid.set(end, BLACK);
                count += grid.runLength(cell, direction) == FIVE ? 1 : 0;
                grid.set(end, Grid.EMPTY);
            }
        }
        return count;
    }

    private static boolean isStraightFour(Grid grid, int cell, int direction) {
        return grid.runLength(cell, direction) == FIVE - 1 && completions(grid, cell, direction) == 2;
    }

    /** The recursive rule: a three counts only if a move that is allowed makes it a straight four. */
    private static boolean isThree(Grid grid, int cell, int direction) {
        for (int way = -1; way <= 1; way += 2) {
            int end = end(grid, cell, direction, way);
            if (grid.at(end) == Grid.EMPTY) {
                grid.set(end, BLACK);
                boolean real = isStraightFour(grid, cell, direction) && !isInFive(grid, end) && !isFoul(grid, end);
                grid.set(end, Grid.EMPTY);
                if (real) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int end(Grid grid, int cell, int direction, int way) {
        return grid.along(cell, direction, way * (grid.reach(cell, direction, way) + 1));
    }
}
