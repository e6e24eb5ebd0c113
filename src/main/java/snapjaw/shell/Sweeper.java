package snapjaw.shell;

import javafx.util.Duration;
import snapjaw.ui.Arcade;

/** Gives a game's art and search tables back to the system in the lobby, where a short pause disturbs nobody. */
public final class Sweeper {
    /** Long enough for the lobby to fade in. */
    private static final Duration SETTLING = Duration.seconds(0.3);

    private Sweeper() {}

    static void follow(Arcade arcade) {
        arcade.screenProperty().subscribe((before, screen) -> {
            if (before != null && screen instanceof Lobby && !before.name().equals(screen.name())) {
                screen.after(SETTLING, Sweeper::sweep);
            }
        });
    }

    /**
     * JavaFX pools its buffers for fades and cached nodes under soft references, and any fade counts as a use of them
     * all. The first pass ages them, and the second frees them.
     */
    public static void sweep() {
        System.gc();
        System.gc();
    }
}
