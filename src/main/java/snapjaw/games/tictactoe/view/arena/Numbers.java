package snapjaw.games.tictactoe.view.arena;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineJoin;
import snapjaw.core.Vec;
import snapjaw.ui.Theme;

/** Writes on each piece the number of its move. The latest is in another colour. */
record Numbers(Cells cells, Motif motif) {
    private static final double LARGEST_FONT = 34;

    // The font's size, as a share of the cell's. From the hundredth move on, three digits must fit.
    private static final double FONT_SHARE = 0.42;
    private static final double LONG_FONT_SHARE = 0.36;
    private static final int FIRST_LONG = 100;

    /** The outline's width, as a share of the font's size. */
    private static final double OUTLINE_SHARE = 0.29;

    void draw(GraphicsContext g, List<Integer> cellsInOrder) {
        double font = Math.min(
                LARGEST_FONT, cells.size() * (cellsInOrder.size() < FIRST_LONG ? FONT_SHARE : LONG_FONT_SHARE));
        g.setFont(Theme.bold(font));
        g.setLineWidth(font * OUTLINE_SHARE);
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.setStroke(Theme.OUTLINE);
        for (int i = 0; i < cellsInOrder.size(); i++) {
            Vec at = cells.centre(cellsInOrder.get(i));
            boolean latest = i == cellsInOrder.size() - 1;
            boolean whiteStone = i % 2 == 1 && motif.hasStones(cells.variant());
            if (whiteStone) {
                g.setFill(latest ? Theme.CORAL.darker() : Theme.OUTLINE);
            } else {
                g.setFill(latest ? Theme.GOLD : Theme.CREAM);
                g.strokeText(String.valueOf(i + 1), at.x(), at.y());
            }
            g.fillText(String.valueOf(i + 1), at.x(), at.y());
        }
    }
}
