package snapjaw.ui;

import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.stage.Stage;
import javafx.util.Subscription;
import snapjaw.core.FixedStep;

/** Drives the animation of a screen that is made of nodes. It rests while the window is minimised. */
public final class Ticker {
    /** After a stall, animation carries on from where it was. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private static final double NANOS_PER_SECOND = 1e9;

    private final Stage window;
    private final AnimationTimer timer;
    private Subscription watchingWindow = Subscription.EMPTY;
    private long lastFrame;
    private boolean rested;

    /** {@code frame} is told how many seconds each frame took. A rest counts for nothing. */
    public Ticker(Stage window, DoubleConsumer frame) {
        this.window = window;
        timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                double seconds = rested ? 0 : Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / NANOS_PER_SECOND);
                rested = false;
                lastFrame = now;
                frame.accept(seconds);
            }
        };
    }

    /** Ticks 60 times a second, and paints after each frame that had a tick. */
    public static Ticker fixed(Stage window, Runnable tick, Runnable paint) {
        return new Ticker(window, new DoubleConsumer() {
            private final FixedStep clock = new FixedStep();
            private long nanos;

            @Override
            public void accept(double seconds) {
                nanos += Math.round(seconds * NANOS_PER_SECOND);
                int ticks = clock.ticksAt(nanos, 1);
                for (int i = 0; i < ticks; i++) {
                    tick.run();
                }
                if (ticks > 0) {
                    paint.run();
                }
            }
        });
    }

    public void setRunning(boolean running) {
        watchingWindow.unsubscribe();
        run(false);
        watchingWindow =
                running ? window.iconifiedProperty().subscribe(minimised -> run(!minimised)) : Subscription.EMPTY;
    }

    private void run(boolean running) {
        rested = true;
        if (running) {
            timer.start();
        } else {
            timer.stop();
        }
    }
}
