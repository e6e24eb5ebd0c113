package snapjaw.games.slide.model;

import snapjaw.core.BadInputException;
import snapjaw.core.Size;

/** A board's shape. Cells are numbered row by row, from 0 at the top left. */
public record Grid(int width, int height) {
    public static final int MIN_SIDE = 2;
    public static final int MAX_SIDE = 16;
    public static final Grid CLASSIC = square(5);

    public Grid {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new BadInputException("slide.refuse.size", width, height);
        }
    }

    public static Grid square(int side) {
        return new Grid(side, side);
    }

    public static Grid of(Size size) {
        return new Grid(size.width(), size.height());
    }

    public static Grid parse(String text) {
        return of(Size.parse(text));
    }

    public int cells() {
        return width * height;
    }

    public int column(int cell) {
        return cell % width;
    }

    public int row(int cell) {
        return cell / width;
    }

    /** The number of steps between two cells. */
    public int distance(int from, int to) {
        return Math.abs(column(from) - column(to)) + Math.abs(row(from) - row(to));
    }

    /** The cell whose tile would slide this way into {@code blank}, or -1 beyond the edge. */
    public int source(int blank, Direction direction) {
        int column = column(blank) - direction.dx();
        int row = row(blank) - direction.dy();
        return column < 0 || column >= width || row < 0 || row >= height ? -1 : row * width + column;
    }

    public Grid transposed() {
        return new Grid(height, width);
    }

    /** Where a cell lands when rows become columns. */
    public int transpose(int cell) {
        return column(cell) * height + row(cell);
    }

    @Override
    public String toString() {
        return new Size(width, height).toString();
    }
}
