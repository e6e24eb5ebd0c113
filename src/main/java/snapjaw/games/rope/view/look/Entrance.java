package snapjaw.games.rope.view.look;

import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import snapjaw.ui.art.Ease;

/** How a try begins: a haze clears, and the stars spring up one after another. The rules don't wait for it. */
public final class Entrance {
    private static final Color HAZE = Color.web("#fff6dd");
    private static final double THICKEST = 0.5;
    private static final double HAZE_SECONDS = 0.22;
    private static final double FIRST_STAR_SECONDS = 0.12;
    private static final double SECONDS_BETWEEN_STARS = 0.1;
    private static final double SPRING_SECONDS = 0.25;

    private boolean playing;

    /** It is timed from the easel's zero. Until this is called, everything is in its place from the first frame. */
    public void setPlaying(boolean playing) {
        this.playing = playing;
    }

    /** The size of the level's first, second or third star, which ends as 1. */
    double starSize(Easel easel, int place) {
        double since = easel.time() - FIRST_STAR_SECONDS - SECONDS_BETWEEN_STARS * place;
        return playing && !easel.calm() ? Ease.POP.at(since / SPRING_SECONDS) : 1;
    }

    void drawHaze(Easel easel, Rectangle2D visible) {
        if (playing && !easel.calm() && easel.time() < HAZE_SECONDS) {
            easel.g().setFill(HAZE.deriveColor(0, 1, 1, THICKEST * (1 - easel.time() / HAZE_SECONDS)));
            easel.g().fillRect(visible.getMinX(), visible.getMinY(), visible.getWidth(), visible.getHeight());
        }
    }
}
