package snapjaw.ui.play;

import java.util.List;
import javafx.scene.input.KeyCode;
import snapjaw.store.Settings;

/**
 * Something that a player does with a key, such as jumping.
 *
 * @param textKey names it in the help, and in the settings when the player picks another key
 */
public record Control(String textKey, List<KeyCode> defaults) {
    public static Control of(String textKey, KeyCode... defaults) {
        return new Control(textKey, List.of(defaults));
    }

    public List<KeyCode> keys(Settings settings) {
        String chosen = settings.text(settingName(), "");
        try {
            return chosen.isEmpty() ? defaults : List.of(KeyCode.valueOf(chosen));
        } catch (IllegalArgumentException noSuchKey) {
            return defaults;
        }
    }

    public void rebind(Settings settings, KeyCode key) {
        settings.put(settingName(), key.name());
    }

    public void reset(Settings settings) {
        settings.put(settingName(), "");
    }

    private String settingName() {
        return "keys." + textKey;
    }
}
