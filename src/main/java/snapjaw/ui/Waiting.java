package snapjaw.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.store.Avatar;

/** Background work behind a card, which shows only if the work takes a while. */
public final class Waiting {
    private static final Duration UNNOTICED = Duration.millis(300);
    private static final double PICTURE = 104;

    private Waiting() {}

    /** For work that leaving the screen would cut short, and that must not be. */
    public static void until(Screen screen, Runnable work, Runnable done) {
        Card card = card(screen);
        card.layer().addEventFilter(KeyEvent.KEY_PRESSED, KeyEvent::consume);
        behind(
                card,
                screen,
                () -> {
                    work.run();
                    return done;
                },
                Runnable::run);
    }

    /** For work that the player may give up on. */
    public static <T> void unlessCancelled(Screen screen, Supplier<T> work, Consumer<T> done) {
        Card card = card(screen);
        Job job = behind(card, screen, work, done);
        card.action(Buttons.plain("ui.cancel", FontAwesomeSolid.TIMES, job::cancel))
                .onEscape(job::cancel);
    }

    private static Card card(Screen screen) {
        return new Card(Text.of("ui.working"), Portraits.of(screen.arcade.art(), Avatar.SLOTH, PICTURE));
    }

    private static <T> Job behind(Card card, Screen screen, Supplier<T> work, Consumer<T> done) {
        card.layer().setOpacity(0);
        screen.open(card);
        screen.after(UNNOTICED, () -> card.layer().setOpacity(1));
        return screen.inBackground(
                () -> {
                    try {
                        return work.get();
                    } finally {
                        Platform.runLater(card::close);
                    }
                },
                done);
    }
}
