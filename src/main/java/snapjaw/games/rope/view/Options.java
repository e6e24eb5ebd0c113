package snapjaw.games.rope.view;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import snapjaw.store.Settings;
import snapjaw.ui.Text;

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
        CheckBox box = new CheckBox(Text.of(key));
        box.setId(key.replace('.', '-'));
        box.setSelected(isOn(settings));
        box.selectedProperty().subscribe((before, on) -> settings.put(key, on));
        return box;
    }
}
