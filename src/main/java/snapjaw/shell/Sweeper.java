package snapjaw.shell;

import javafx.util.Duration;
import snapjaw.ui.Arcade;
import snapjaw.ui.Screen;

/** Gives a game's art and search tables back to the system in the lobby, where a short pause disturbs nobody. */
public final class Sweeper {
    /** Long enough for the lobby to fade in, or for a few frames to be drawn. */
    private static final Duration SETTLING = Duration.seconds(0.3);

    private Sweeper() {}

    /**
     * It takes two collections. JavaFX drops a texture in the frame after its image has gone. And it pools its buffers
     * for fades under soft references, which survive the first collection after any fade.
     */
    public static void sweep(Arcade arcade, Screen lobby, Runnable done) {
        lobby.after(SETTLING, () -> {
            arcade.art().forgetGames();
            System.gc();
            lobby.after(SETTLING, () -> {
                System.gc();
                done.run();
            });
        });
    }
}
