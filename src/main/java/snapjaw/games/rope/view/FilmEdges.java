package snapjaw.games.rope.view;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.ui.Theme;

/** Sprocket holes down both sides of the window, which run with the level's time while it is rewound. */
final class FilmEdges {
    private static final Color STRIP = Color.web("#2b190ee0");
    private static final double WIDTH = 44;
    private static final double PITCH = 52;
    private static final double UNITS_PER_TICK = 2.5;

    private FilmEdges() {}

    static void draw(Easel easel, Rectangle2D visible, int tick) {
        GraphicsContext g = easel.g();
        for (double left : new double[] {visible.getMinX(), visible.getMaxX() - WIDTH}) {
            g.setFill(STRIP);
            g.fillRect(left, visible.getMinY(), WIDTH, visible.getHeight());
            g.setFill(Theme.CREAM);
            double first = visible.getMinY() - PITCH + tick * UNITS_PER_TICK % PITCH;
            for (double y = first; y < visible.getMaxY(); y += PITCH) {
                g.fillRoundRect(left + 11, y, WIDTH - 22, PITCH / 2, 8, 8);
            }
        }
    }
}
