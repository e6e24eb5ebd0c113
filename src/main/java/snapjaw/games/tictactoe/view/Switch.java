package snapjaw.games.tictactoe.view;

import snapjaw.store.Settings;

/** Something at the board that the player turns on and off, and how it stands until they do. */
record Switch(String setting, boolean atFirst) {
    boolean isOn(Settings settings) {
        return settings.flag(setting, atFirst);
    }

    void flip(Settings settings) {
        settings.put(setting, !isOn(settings));
    }
}
