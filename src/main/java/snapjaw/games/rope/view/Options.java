package snapjaw.games.rope.view;

import javafx.scene.Node;
import snapjaw.store.Settings;
import snapjaw.ui.Buttons;

/** The ways of playing that a player can switch on. */
enum Options {
    CLICK_TO_CUT("rope.clickToCut", false),
    KEYBOARD("rope.keyboard", false),
    TRACE("rope.trace", true);

    /** Names both the setting and its text. */
    private final String key;

    private final boolean usual;

    Options(String key, boolean usual) {
        this.key = key;
        this.usual = usual;
    }

    boolean isOn(Settings settings) {
        return settings.flag(key, usual);
    }

    Node checkBox(Settings settings) {
        return Buttons.checkBox(key, isOn(settings), on -> settings.put(key, on));
    }
}
