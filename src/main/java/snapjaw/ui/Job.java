package snapjaw.ui;

/** Work that a screen has running in the background. */
@FunctionalInterface
public interface Job {
    /** Stands in where nothing is running. */
    Job NONE = () -> {};

    /** Interrupts the work. Its result is never delivered, even if it is ready. Call this on the UI thread. */
    void cancel();
}
