package snapjaw.games.tictactoe.view.arena;

import java.util.Comparator;
import java.util.stream.IntStream;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Rule;
import snapjaw.games.tictactoe.model.Ultimate;
import snapjaw.games.tictactoe.model.Variant;

/** Where a variant's cells lie, in stage units from the middle of the board. */
record Cells(Variant variant) {
    /** The board's field, less a margin for the letters and numbers. */
    private static final double SPAN = 498;

    private static final double GAP_BETWEEN_BOARDS = 15;

    /** Ultimate's trays stand out beyond its cells, and must keep clear of the letters. */
    private static final double ULTIMATE_SPAN = 486;

    /** Tiles and pieces are drawn for a cell of this size. */
    private static final double ART_SIZE = 100;

    boolean isUltimate() {
        return variant.rule() == Rule.ULTIMATE;
    }

    double size() {
        return ((isUltimate() ? ULTIMATE_SPAN : SPAN) - 2 * gap())
                / Math.max(3, Math.max(variant.width(), variant.height()));
    }

    /** The multiple of its drawn size at which a tile or a piece fills a cell. */
    double artScale() {
        return size() / ART_SIZE;
    }

    Vec centre(int cell) {
        return new Vec(along(variant.column(cell), variant.width()), along(variant.row(cell), variant.height()));
    }

    /** The middle of one of Ultimate's nine boards. */
    Vec boardCentre(int board) {
        return centre(Ultimate.cell(board, 4));
    }

    /** The cell under a point, or {@link Position#NO_CELL}. */
    int at(Vec point) {
        double reach = (size() + gap()) / 2;
        return IntStream.range(0, variant.cellCount())
                .boxed()
                .min(Comparator.comparingDouble(cell -> centre(cell).distance(point)))
                .filter(cell -> Math.abs(centre(cell).x() - point.x()) <= reach
                        && Math.abs(centre(cell).y() - point.y()) <= reach)
                .orElse(Position.NO_CELL);
    }

    private double along(int index, int count) {
        int board = index / 3;
        return (index - (count - 1) / 2.0) * size() + (board - 1) * gap();
    }

    private double gap() {
        return isUltimate() ? GAP_BETWEEN_BOARDS : 0;
    }
}
