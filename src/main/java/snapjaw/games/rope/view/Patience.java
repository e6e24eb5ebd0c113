package snapjaw.games.rope.view;

import java.util.concurrent.TimeUnit;

/** Lets a search in the background go on until its time is up or its thread is interrupted. */
public final class Patience {
    public static final long SECONDS = 30;

    private final long begun = System.nanoTime();

    public long secondsUsed() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - begun);
    }

    public boolean lasts() {
        return secondsUsed() < SECONDS && !Thread.currentThread().isInterrupted();
    }
}
