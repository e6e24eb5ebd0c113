package snapjaw.games.tictactoe.solver;

import java.util.List;
import java.util.stream.IntStream;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;

/** The turns and mirrorings of a board that leave a position as it is. */
public final class Symmetries {
    private static final int MIRROR = 1;
    private static final int FLIP = 2;
    private static final int TRANSPOSE = 4;

    private Symmetries() {}

    /** Each tells where every cell goes. The first leaves them all in place. */
    public static List<int[]> of(Position position) {
        Variant variant = position.variant();
        return IntStream.range(0, variant.width() == variant.height() ? 2 * TRANSPOSE : TRANSPOSE)
                .mapToObj(kind ->
                        cells(variant).map(cell -> image(variant, cell, kind)).toArray())
                .filter(map -> cells(variant).allMatch(cell -> alike(position, cell, map[cell])))
                .toList();
    }

    private static IntStream cells(Variant variant) {
        return IntStream.range(0, variant.cellCount());
    }

    private static int image(Variant variant, int cell, int kind) {
        int x = (kind & MIRROR) == 0 ? variant.column(cell) : variant.width() - 1 - variant.column(cell);
        int y = (kind & FLIP) == 0 ? variant.row(cell) : variant.height() - 1 - variant.row(cell);
        return (kind & TRANSPOSE) == 0 ? variant.cell(x, y) : variant.cell(y, x);
    }

    private static boolean alike(Position position, int a, int b) {
        return position.owner(a).equals(position.owner(b)) && position.isLegal(a) == position.isLegal(b);
    }
}
