package snapjaw.core;

import java.util.concurrent.CancellationException;

/** Lets long work, such as a search, stop soon after its thread is interrupted. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
