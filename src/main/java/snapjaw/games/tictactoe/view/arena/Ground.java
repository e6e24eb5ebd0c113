package snapjaw.games.tictactoe.view.arena;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Draws the empty board: its frame, its tiles or lines, and its letters and numbers. */
record Ground(Cells cells, Motif motif, Sprites sprites) {
    private static final Color LINES = Color.web("#6e4527");
    private static final double LABEL_OFFSET = 10;
    private static final double STAR_POINT = 7;

    /** Gomoku's star points lie this many lines in from the edge. */
    private static final int STAR_INSET = 3;

    void load() {
        sprites.get(motif.art("board"));
        sprites.get(motif.art("tile"), cells.artScale());
    }

    void drawFrame(GraphicsContext g) {
        sprites.get(motif.art("board")).draw(g, 0, 0);
        Variant variant = cells.variant();
        Vec corner = cells.centre(0);
        double offset = cells.size() / 2 + LABEL_OFFSET + (cells.isUltimate() ? 2 : 0);
        g.setFont(Theme.bold(Math.min(14, cells.size() / 2)));
        g.setFill(Theme.OUTLINE);
        for (int column = 0; column < variant.width(); column++) {
            g.fillText(
                    variant.cellName(column).substring(0, 1),
                    cells.centre(column).x(),
                    corner.y() - offset);
        }
        for (int row = 0; row < variant.height(); row++) {
            int cell = variant.cell(0, row);
            g.fillText(
                    variant.cellName(cell).substring(1),
                    corner.x() - offset,
                    cells.centre(cell).y());
        }
    }

    void drawCells(GraphicsContext g) {
        if (cells.variant().hasGomokuBoard()) {
            drawLines(g);
            return;
        }
        Sprite tile = sprites.get(motif.art("tile"), cells.artScale());
        for (int cell = 0; cell < cells.variant().cellCount(); cell++) {
            tile.draw(g, cells.centre(cell).x(), cells.centre(cell).y());
        }
    }

    private void drawLines(GraphicsContext g) {
        Variant variant = cells.variant();
        double edge = cells.centre(0).x();
        g.setStroke(LINES);
        g.setFill(LINES);
        for (int line = 0; line < variant.width(); line++) {
            double at = cells.centre(line).x();
            g.setLineWidth(line == 0 || line == variant.width() - 1 ? 2.6 : 1.3);
            g.strokeLine(at, edge, at, -edge);
            g.strokeLine(edge, at, -edge, at);
        }
        double star = cells.centre(STAR_INSET).x();
        List<Vec> stars = new ArrayList<>(
                List.of(new Vec(star, star), new Vec(-star, star), new Vec(star, -star), new Vec(-star, -star)));
        if (variant.width() % 2 == 1) {
            stars.add(Vec.ZERO);
        }
        stars.forEach(at -> g.fillOval(at.x() - STAR_POINT / 2, at.y() - STAR_POINT / 2, STAR_POINT, STAR_POINT));
    }
}
