package snapjaw.games.tictactoe.view.arena;

import javafx.animation.AnimationTimer;
import javafx.stage.Stage;
import javafx.util.Subscription;
import snapjaw.core.FixedStep;

/** Ticks 60 times a second, and paints after each frame that had a tick. It rests while the window is minimised. */
public final class Ticker {
    private final Stage window;
    private final FixedStep clock = new FixedStep();
    private final AnimationTimer timer;
    private Subscription watchingWindow = Subscription.EMPTY;

    public Ticker(Stage window, Runnable tick, Runnable paint) {
        this.window = window;
        timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                int ticks = clock.ticksAt(now, 1);
                for (int i = 0; i < ticks; i++) {
                    tick.run();
                }
                if (ticks > 0) {
                    paint.run();
                }
            }
        };
    }

    public void setRunning(boolean running) {
        watchingWindow.unsubscribe();
        run(false);
        watchingWindow =
                running ? window.iconifiedProperty().subscribe(minimised -> run(!minimised)) : Subscription.EMPTY;
    }

    private void run(boolean running) {
        clock.pause();
        if (running) {
            timer.start();
        } else {
            timer.stop();
        }
    }
}
