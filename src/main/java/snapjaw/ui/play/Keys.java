package snapjaw.ui.play;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import snapjaw.store.Settings;

/** The keyboard as one tick sees it. A tap between two ticks counts once, and key repeat not at all. */
public final class Keys {
    private final Settings settings;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private final Set<KeyCode> fresh = EnumSet.noneOf(KeyCode.class);

    Keys(Settings settings) {
        this.settings = settings;
    }

    /** Whether the control went down since the last tick. */
    public boolean pressed(Control control) {
        return !Collections.disjoint(fresh, control.keys(settings));
    }

    /** Whether the control is down, or was for any moment since the last tick. */
    public boolean held(Control control) {
        return pressed(control) || !Collections.disjoint(down, control.keys(settings));
    }

    void press(KeyCode key) {
        if (down.add(key)) {
            fresh.add(key);
        }
    }

    void release(KeyCode key) {
        down.remove(key);
    }

    void endTick() {
        fresh.clear();
    }

    void releaseAll() {
        down.clear();
        fresh.clear();
    }
}
