package snapjaw.games.slide.view;

import java.util.concurrent.TimeUnit;

/** Real time spent on a puzzle. It reads the system's clock, so a slow frame costs a player nothing extra. */
final class Stopwatch {
    private long bankedMillis;
    private long startedNanos;
    private boolean running;
    private boolean held;

    Stopwatch(long millis) {
        bankedMillis = millis;
    }

    void start() {
        if (!running) {
            startedNanos = System.nanoTime();
            running = true;
        }
    }

    void stop() {
        bankedMillis = millis();
        running = false;
        held = false;
    }

    /** Stops for a pause. {@link #carryOn} starts it again only if it was running. */
    void hold() {
        boolean wasRunning = running || held;
        stop();
        held = wasRunning;
    }

    void carryOn() {
        if (held) {
            start();
        }
    }

    boolean isRunning() {
        return running;
    }

    long millis() {
        return bankedMillis + (running ? TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos) : 0);
    }
}
