package snapjaw.shell.feats;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import javafx.application.Platform;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Text;

/** Looks for new achievements in the background, and tells of each in a toast that takes no input. */
public final class Announcer {
    private static final double PICTURE = 48;

    /** The corner holds no more. */
    private static final int MOST_TOASTS = 3;

    private final Arcade arcade;
    private final Feats feats;
    private boolean looking;
    private boolean lookAgain;

    private Announcer(Arcade arcade, List<Game> games) {
        this.arcade = arcade;
        feats = new Feats(games);
    }

    /** Looks after each result, and after each change of screen, since a shop or an editor records no result. */
    public static void watch(Arcade arcade, List<Game> games) {
        Announcer announcer = new Announcer(arcade, games);
        // Later, so that whatever a game saves just after its result counts too.
        arcade.afterEachRecord(result -> Platform.runLater(announcer::look));
        arcade.screenProperty().subscribe((before, screen) -> {
            if (before != null && screen != null) {
                announcer.look();
            }
        });
    }

    private void look() {
        lookAgain = looking;
        if (!looking) {
            looking = true;
            Thread.ofPlatform().daemon().name("achievements").start(this::awardAndTell);
        }
    }

    private void awardAndTell() {
        try {
            List<Achievement> fresh = feats.award(arcade.store());
            Platform.runLater(() -> announce(fresh));
        } catch (RejectedExecutionException storeClosed) {
            // The window has closed. The feat follows from the store, so the next run awards it.
        }
    }

    private void announce(List<Achievement> fresh) {
        int named = fresh.size() <= MOST_TOASTS ? fresh.size() : MOST_TOASTS - 1;
        for (Achievement feat : fresh.subList(0, named)) {
            arcade.announce(
                    Text.of("lobby.feats.announcement", Text.of(feat.key() + ".name")),
                    arcade.art().view(feat.picture(), PICTURE, PICTURE));
        }
        if (named < fresh.size()) {
            arcade.announce(
                    Text.of("lobby.feats.more", fresh.size() - named),
                    arcade.art().view("lobby/badges/trophy", PICTURE, PICTURE));
        }
        if (!fresh.isEmpty()) {
            arcade.audio().play("ui/best");
        }
        looking = false;
        if (lookAgain) {
            look();
        }
    }
}
