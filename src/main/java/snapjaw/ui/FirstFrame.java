package snapjaw.ui;

import javafx.animation.AnimationTimer;

/** Waits until a window that has just been shown is on the screen. */
public final class FirstFrame extends AnimationTimer {
    /** The first pulse hands a frame to the render thread, and the second waits until it has been drawn. */
    private int pulsesLeft = 3;

    private final Runnable action;

    private FirstFrame(Runnable action) {
        this.action = action;
    }

    public static void then(Runnable action) {
        new FirstFrame(action).start();
    }

    @Override
    public void handle(long now) {
        pulsesLeft--;
        if (pulsesLeft == 0) {
            stop();
            action.run();
        }
    }
}
