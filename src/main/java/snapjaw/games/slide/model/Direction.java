package snapjaw.games.slide.model;

/** The way that a tile slides. The blank goes the other way. */
public enum Direction {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The way from one cell to another in the same row or column. */
    public static Direction between(Grid grid, int from, int to) {
        if (grid.row(from) == grid.row(to)) {
            return from < to ? RIGHT : LEFT;
        }
        return from < to ? DOWN : UP;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public char letter() {
        return name().charAt(0);
    }

    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }

    /** The same slide on a board whose rows have become columns. */
    public Direction transposed() {
        return switch (this) {
            case UP -> LEFT;
            case DOWN -> RIGHT;
            case LEFT -> UP;
            case RIGHT -> DOWN;
        };
    }
}
