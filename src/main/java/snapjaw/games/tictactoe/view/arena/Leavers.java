package snapjaw.games.tictactoe.view.arena;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Vec;
import snapjaw.ui.art.Ease;
import snapjaw.ui.art.Sprite;

/** Pieces that have been taken back or swept off. They hop up and shrink away, so the eye sees which ones went. */
final class Leavers {
    record Piece(Sprite sprite, Vec at) {}

    private static final int TICKS = 16;
    private static final double HOP = 26;

    private List<Piece> pieces = List.of();
    private int age;

    void lift(List<Piece> gone) {
        if (!gone.isEmpty()) {
            pieces = gone;
            age = 0;
        }
    }

    /** Returns whether anything has changed. */
    boolean tick() {
        boolean moving = !pieces.isEmpty();
        if (moving && ++age >= TICKS) {
            pieces = List.of();
        }
        return moving;
    }

    void draw(GraphicsContext g) {
        double progress = age / (double) TICKS;
        double size = Ease.POP.at(1 - progress);
        double rise = HOP * Ease.OUT.at(progress);
        g.setGlobalAlpha(1 - progress * progress);
        pieces.forEach(
                piece -> piece.sprite().draw(g, piece.at().x(), piece.at().y() - rise, 0, size, size));
        g.setGlobalAlpha(1);
    }
}
