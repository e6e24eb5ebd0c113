package snapjaw.games.tictactoe.view.arena;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.core.Ids;
import snapjaw.core.Vec;
import snapjaw.games.tictactoe.solver.Verdict;
import snapjaw.games.tictactoe.solver.search.Value;
import snapjaw.ui.Theme;
import snapjaw.ui.art.Sprites;

/** Draws the coach's overlay. A shield is a proof; a figure after a tilde is only an estimate. */
record Odds(Cells cells, Sprites sprites) {
    private static final Color BAD = Color.web("#ffb3a6");
    private static final Color GOOD = Color.web("#8fd16a");

    private static final double WIDEST_FIGURE = 64;
    private static final double SHIELD_SIZE = 0.8;

    /** Losses are often most of the board, and must not drown the few moves that matter. */
    private static final double LOSS_SIZE = 0.52;

    /** More figures than this are a wall that hides the game. The lesser moves get a bead, and a figure when pointed at. */
    private static final int MOST_FIGURES = 12;

    // A bead's width as a share of the cell, for a hopeless move and for a sure one.
    private static final double SMALLEST_BEAD = 0.14;
    private static final double LARGEST_BEAD = 0.5;

    void draw(GraphicsContext g, Map<Integer, Verdict> verdicts, int pointed) {
        List<Map.Entry<Integer, Verdict>> ranked = verdicts.entrySet().stream()
                .sorted(Comparator.comparingDouble(move -> -move.getValue().chance()))
                .toList();
        // Moves that are level with the first to be left out are left out too.
        double bar = ranked.size() > MOST_FIGURES
                ? ranked.get(MOST_FIGURES).getValue().chance()
                : 0;
        g.setFont(Theme.bold(Math.min(24, cells.size() * 0.38)));
        // The best come last, and so lie on top.
        for (Map.Entry<Integer, Verdict> move : ranked.reversed()) {
            int cell = move.getKey();
            Verdict verdict = move.getValue();
            Vec at = cells.centre(cell);
            if (verdict.proven().isPresent()) {
                drawShield(g, at, verdict.proven().get());
            } else if (verdict.chance() > bar || cell == pointed) {
                drawEstimate(
                        g,
                        at,
                        verdict.chance(),
                        verdict.chance() == ranked.getFirst().getValue().chance());
            } else {
                drawBead(g, at, verdict.chance());
            }
        }
    }

    private void drawShield(GraphicsContext g, Vec at, Value value) {
        double size = cells.artScale() * (value == Value.LOSS ? LOSS_SIZE : SHIELD_SIZE);
        sprites.get(picture(value), size).draw(g, at.x(), at.y());
    }

    private void drawBead(GraphicsContext g, Vec at, double chance) {
        double width =
                Math.min(WIDEST_FIGURE, cells.size()) * (SMALLEST_BEAD + (LARGEST_BEAD - SMALLEST_BEAD) * chance);
        g.setFill(colour(chance));
        g.fillOval(at.x() - width / 2, at.y() - width / 2, width, width);
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(1);
        g.strokeOval(at.x() - width / 2, at.y() - width / 2, width, width);
    }

    private static Color colour(double chance) {
        return chance < 0.5 ? BAD.interpolate(Theme.CREAM, 2 * chance) : Theme.CREAM.interpolate(GOOD, 2 * chance - 1);
    }

    private static String picture(Value value) {
        return "tictactoe/marks/" + Ids.of(value);
    }

    private void drawEstimate(GraphicsContext g, Vec at, double chance, boolean best) {
        double width = Math.min(WIDEST_FIGURE, cells.size() * 0.94);
        double height = width * 0.62;
        g.setFill(colour(chance));
        g.fillRoundRect(at.x() - width / 2, at.y() - height / 2, width, height, height, height);
        g.setStroke(Theme.OUTLINE);
        g.setLineWidth(best ? 3 : 1);
        g.strokeRoundRect(at.x() - width / 2, at.y() - height / 2, width, height, height, height);
        g.setFill(Theme.OUTLINE);
        g.fillText("~" + Math.round(100 * chance), at.x(), at.y());
    }
}
