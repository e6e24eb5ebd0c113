package snapjaw.ui;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.store.Store;
import snapjaw.ui.audio.Audio;

/** The player's say over the audio, kept between runs. */
public final class Sound {
    private static final String MUTED = "sound.muted";

    private final Audio audio;
    private final Store store;
    private final BooleanProperty muted = new SimpleBooleanProperty();
    private boolean settingsAsked;
    private boolean settingsKnown;
    private String place = "";

    Sound(Audio audio, Store store) {
        this.audio = audio;
        this.store = store;
    }

    public void toggleMute() {
        muted.set(!muted.get());
        audio.setMuted(muted.get());
        store.settings().put(MUTED, muted.get());
    }

    /** A round button that mutes, and shows whether the sound is on. */
    public Button muteButton() {
        Button button = Buttons.round("ui.mute", FontAwesomeSolid.VOLUME_UP, this::toggleMute);
        button.graphicProperty()
                .bind(muted.map(off -> new FontIcon(off ? FontAwesomeSolid.VOLUME_MUTE : FontAwesomeSolid.VOLUME_UP)));
        return button;
    }

    /** Starts a screen's music. The first time, that waits until it is known whether the player wants any. */
    void enter(String screenName) {
        place = screenName;
        if (settingsKnown) {
            audio.preload("ui");
            audio.preload(place);
            audio.music(place);
        } else if (!settingsAsked) {
            settingsAsked = true;
            Thread.ofPlatform().daemon().name("sound-settings").start(() -> {
                boolean off = store.settings().flag(MUTED, false);
                Platform.runLater(() -> restore(off));
            });
        }
    }

    private void restore(boolean off) {
        muted.set(off);
        audio.setMuted(off);
        settingsKnown = true;
        enter(place);
    }

    Audio audio() {
        return audio;
    }
}
