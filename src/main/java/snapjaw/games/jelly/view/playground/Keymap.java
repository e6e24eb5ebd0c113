package snapjaw.games.jelly.view.playground;

import java.util.List;
import javafx.scene.input.KeyCode;
import snapjaw.ui.play.Control;

/** The playground's keys. */
public final class Keymap {
    static final Control DROP = Control.of("jelly.key.drop", KeyCode.ENTER);
    static final Control TILT_LEFT = Control.of("jelly.key.tiltLeft", KeyCode.LEFT);
    static final Control TILT_RIGHT = Control.of("jelly.key.tiltRight", KeyCode.RIGHT);
    static final Control SLOW = Control.of("jelly.toy.slow", KeyCode.S);
    static final Control FREEZE = Control.of("jelly.toy.freeze", KeyCode.SPACE);
    static final Control STEP = Control.of("jelly.toy.step", KeyCode.N);
    static final Control JOINTS = Control.of("jelly.toy.joints", KeyCode.J);
    static final Control CLEAR = Control.of("jelly.toy.clear", KeyCode.DELETE);
    static final Control UNDO = Control.of("jelly.toy.undo", KeyCode.Z);

    public static final List<Control> CONTROLS =
            List.of(DROP, TILT_LEFT, TILT_RIGHT, SLOW, FREEZE, STEP, JOINTS, CLEAR, UNDO);

    /** Those that act again and again while they are held. */
    static final List<Control> REPEATING = List.of(STEP, TILT_LEFT, TILT_RIGHT);

    private Keymap() {}
}
