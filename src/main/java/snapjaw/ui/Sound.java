package snapjaw.ui;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.store.Store;
import snapjaw.ui.audio.Audio;

/** The player's say over the audio, kept between runs. */
public final class Sound {
    private static final String MUTED = "sound.muted";
    private static final String MUSIC = "sound.music";
    private static final String EFFECTS = "sound.effects";

    private final Audio audio;
    private final Store store;
    private final BooleanProperty muted = new SimpleBooleanProperty();
    private boolean minimised;
    private boolean settingsKnown;
    private String place = "";
    private String tune = "";

    Sound(Audio audio, Store store) {
        this.audio = audio;
        this.store = store;
    }

    public void toggleMute() {
        muted.set(!muted.get());
        applyMute();
        store.settings().put(MUTED, muted.get());
    }

    /** From 0 to 1. */
    public double musicVolume() {
        return Math.clamp(store.settings().number(MUSIC, Audio.USUAL_MUSIC_VOLUME), 0, 1);
    }

    public Slider musicSlider() {
        return Sliders.share("ui.music", 0, musicVolume(), volume -> {
            store.settings().put(MUSIC, volume);
            audio.setMusicVolume(volume);
        });
    }

    /** From 0 to 1. */
    public double effectsVolume() {
        return Math.clamp(store.settings().number(EFFECTS, 1), 0, 1);
    }

    /** It clicks as it moves, at the new volume. */
    public Slider effectsSlider() {
        return Sliders.share("ui.effects", 0, effectsVolume(), volume -> {
            store.settings().put(EFFECTS, volume);
            audio.setEffectsVolume(volume);
            audio.play("ui/click");
        });
    }

    /** A round button that mutes, and shows whether the sound is on. */
    public Button muteButton() {
        Button button = Buttons.round("ui.mute", FontAwesomeSolid.VOLUME_UP, this::toggleMute);
        // Listening only while on screen lets the button's screen be collected.
        button.graphicProperty()
                .bind(muted.when(button.sceneProperty().isNotNull())
                        .map(off -> new FontIcon(off ? FontAwesomeSolid.VOLUME_MUTE : FontAwesomeSolid.VOLUME_UP)));
        return button;
    }

    /** Starts a screen's music. The first time, that waits until it is known whether the player wants any. */
    void enter(String screenName, String music) {
        place = screenName;
        tune = music;
        if (settingsKnown) {
            audio.preload("ui");
            audio.preload(place);
            audio.music(tune);
        }
    }

    /** Follows the current player's settings. */
    void restore() {
        muted.set(store.settings().flag(MUTED, false));
        applyMute();
        audio.setMusicVolume(musicVolume());
        audio.setEffectsVolume(effectsVolume());
        if (!settingsKnown && !place.isEmpty()) {
            settingsKnown = true;
            enter(place, tune);
        }
    }

    /** A minimised window is silent, and so costs no processor time. */
    void setMinimised(boolean now) {
        minimised = now;
        applyMute();
    }

    private void applyMute() {
        audio.setMuted(muted.get() || minimised);
    }

    Audio audio() {
        return audio;
    }
}
