package snapjaw.games.slide.solver;

import java.util.concurrent.CancellationException;

/** Every search stops soon after its thread is interrupted. */
final class Cancellation {
    private Cancellation() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
