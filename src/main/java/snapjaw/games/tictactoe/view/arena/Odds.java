package snapjaw.games.tictactoe.view.arena;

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

    private static final double SHIELD_SIZE = 0.8;

    /** Losses are often most of the board, and must not drown the few moves that matter. */
    private static final double LOSS_SIZE = 0.52;

    void draw(GraphicsContext g, Map<Integer, Verdict> verdicts) {
        double best =
                verdicts.values().stream().mapToDouble(Verdict::chance).max().orElse(0);
        g.setFont(Theme.bold(Math.min(24, cells.size() * 0.38)));
        verdicts.forEach((cell, verdict) -> {
            Vec at = cells.centre(cell);
            verdict.proven()
                    .ifPresentOrElse(
                            value -> sprites.get(
                                            picture(value),
                                            cells.artScale() * (value == Value.LOSS ? LOSS_SIZE : SHIELD_SIZE))
                                    .draw(g, at.x(), at.y()),
                            () -> drawEstimate(g, at, verdict.chance(), verdict.chance() == best));
        });
    }

    private static String picture(Value value) {
        return "tictactoe/marks/" + Ids.of(value);
    }

    private void drawEstimate(GraphicsContext g, Vec at, double chance, boolean best) {
        double width = Math.min(64, cells.size() * 0.94);
        double height = width * 0.62;
        g.setFill(
                chance < 0.5
                        ? BAD.interpolate(Theme.CREAM, 2 * chance)
                        : Theme.CREAM.interpolate(GOOD, 2 * chance - 1));
        g.fillRoundRect(at.x() - width / 2, at.y() - height / 2, width, height, height, height);
        if (best) {
            g.setStroke(Theme.OUTLINE);
            g.setLineWidth(2.5);
            g.strokeRoundRect(at.x() - width / 2, at.y() - height / 2, width, height, height, height);
        }
        g.setFill(Theme.OUTLINE);
        g.fillText("~" + Math.round(100 * chance), at.x(), at.y());
    }
}
