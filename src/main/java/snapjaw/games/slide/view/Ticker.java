package snapjaw.games.slide.view;

import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;

/** Tells a screen how many seconds each frame took. */
final class Ticker extends AnimationTimer {
    /** After a stall or a pause, animation carries on from where it was. */
    private static final double LONGEST_FRAME = 0.25;

    private final DoubleConsumer frame;
    private long last;

    Ticker(DoubleConsumer frame) {
        this.frame = frame;
    }

    @Override
    public void handle(long now) {
        double seconds = last == 0 ? 0 : Math.min(LONGEST_FRAME, (now - last) / 1e9);
        last = now;
        frame.accept(seconds);
    }
}
