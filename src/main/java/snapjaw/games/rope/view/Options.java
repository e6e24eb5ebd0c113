package snapjaw.games.rope.view;

import javafx.scene.Node;
import snapjaw.store.Settings;
import snapjaw.ui.Buttons;

/** The ways of playing that a player can switch on. */
enum Options {
    CLICK_TO_CUT("rope.clickToCut"),
    KEYBOARD("rope.keyboard");

    /** Names both the setting and its text. */
    private final String key;

    Options(String key) {
        this.key = key;
    }

    boolean isOn(Settings settings) {
        return settings.flag(key, false);
    }

    Node checkBox(Settings settings) {
        return Buttons.checkBox(key, isOn(settings), on -> settings.put(key, on));
    }
}
