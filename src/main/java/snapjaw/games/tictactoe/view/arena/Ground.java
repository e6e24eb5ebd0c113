package snapjaw.games.tictactoe.view.arena;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprite;
import snapjaw.ui.art.Sprites;

/** Draws the empty board: its frame, its tiles or lines, and its letters and numbers. */
record Ground(Cells cells, Motif motif, Sprites sprites) {
    private static final Color LINES = Color.web("#6e4527");
    private static final double LABEL_OFFSET = 10;
    private static final double ULTIMATE_LABEL_OFFSET = 16;
    private static final double LARGEST_FONT = 14;
    private static final double LIT_LABEL = 21;
    private static final double STAR_POINT = 7;

    /** Gomoku's star points lie this many lines in from the edge. */
    private static final int STAR_INSET = 3;

    void load() {
        sprites.get(motif.art("board"));
        sprites.get(motif.art("tile"), cells.artScale());
    }

    /** The letter and the number of the cell that is pointed at are lit, so that it can be found in the move list. */
    void drawFrame(GraphicsContext g, int pointed) {
        sprites.get(motif.art("board")).draw(g, 0, 0);
        Variant variant = cells.variant();
        Vec corner = cells.centre(0);
        double offset = cells.size() / 2 + (cells.isUltimate() ? ULTIMATE_LABEL_OFFSET : LABEL_OFFSET);
        boolean pointing = pointed != Position.NO_CELL;
        g.setFont(Theme.bold(Math.min(LARGEST_FONT, cells.size() / 2)));
        for (int column = 0; column < variant.width(); column++) {
            Vec at = new Vec(cells.centre(column).x(), corner.y() - offset);
            label(g, variant.cellName(column).substring(0, 1), at, pointing && column == variant.column(pointed));
        }
        for (int row = 0; row < variant.height(); row++) {
            int cell = variant.cell(0, row);
            Vec at = new Vec(corner.x() - offset, cells.centre(cell).y());
            label(g, variant.cellName(cell).substring(1), at, pointing && row == variant.row(pointed));
        }
    }

    private static void label(GraphicsContext g, String words, Vec at, boolean lit) {
        g.setFill(Theme.OUTLINE);
        if (lit) {
            g.fillOval(at.x() - LIT_LABEL / 2, at.y() - LIT_LABEL / 2, LIT_LABEL, LIT_LABEL);
            g.setFill(Theme.CREAM);
        }
        g.fillText(words, at.x(), at.y());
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
