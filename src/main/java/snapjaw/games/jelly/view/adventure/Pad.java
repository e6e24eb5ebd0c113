package snapjaw.games.jelly.view.adventure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.store.Settings;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.HelpCard;
import snapjaw.ui.play.Keys;

/** The adventure's keys, and how they become one tick's controls. */
public final class Pad {
    static final Control LEFT = Control.of("jelly.key.left", KeyCode.LEFT, KeyCode.A);
    static final Control RIGHT = Control.of("jelly.key.right", KeyCode.RIGHT, KeyCode.D);
    static final Control UP = Control.of("jelly.key.up", KeyCode.UP, KeyCode.W);
    static final Control DOWN = Control.of("jelly.key.down", KeyCode.DOWN, KeyCode.S);
    static final Control JUMP = Control.of("jelly.key.jump", KeyCode.SPACE);
    static final Control STICKY = Control.of("jelly.form.sticky", KeyCode.Z, KeyCode.H);
    static final Control SLICK = Control.of("jelly.form.slick", KeyCode.X, KeyCode.J);
    static final Control HEAVY = Control.of("jelly.form.heavy", KeyCode.C, KeyCode.K);
    static final Control PUFFED = Control.of("jelly.form.puffed", KeyCode.V, KeyCode.L);
    static final Control BACK = Control.of("jelly.key.back", KeyCode.BACK_SPACE);
    static final Control SHOW_ME = Control.of("jelly.showMe", KeyCode.F2);

    public static final List<Control> CONTROLS =
            List.of(LEFT, RIGHT, UP, DOWN, JUMP, STICKY, SLICK, HEAVY, PUFFED, BACK, SHOW_ME);

    /** The forms whose keys are down, oldest first: the newest wins, so a player can roll from one key to the next. */
    private final List<Form> held = new ArrayList<>();

    private boolean upJumps;

    static Control keyOf(Form form) {
        return switch (form) {
            case PLAIN -> JUMP;
            case STICKY -> STICKY;
            case SLICK -> SLICK;
            case HEAVY -> HEAVY;
            case PUFFED -> PUFFED;
        };
    }

    /** The keys that do something in a course with these forms. */
    static List<Control> controlsFor(List<Form> forms) {
        List<Control> controls = new ArrayList<>(CONTROLS);
        Stream.of(Form.values())
                .filter(form -> form != Form.PLAIN && !forms.contains(form))
                .map(Pad::keyOf)
                .forEach(controls::remove);
        return controls;
    }

    /** What is written on the first key that works a control. */
    static String nameOf(Control control, Settings settings) {
        return HelpCard.keyName(control.keys(settings).getFirst());
    }

    Controls read(Keys keys, List<Form> allowed) {
        held.removeIf(form -> !keys.held(keyOf(form)));
        allowed.stream()
                .filter(form -> form != Form.PLAIN && keys.held(keyOf(form)) && !held.contains(form))
                .forEach(held::add);
        Form form = held.isEmpty() ? Form.PLAIN : held.getLast();
        // Up jumps too, unless it went down to climb or to steer.
        upJumps = keys.pressed(UP) ? form != Form.STICKY && form != Form.PUFFED : upJumps && keys.held(UP);
        return new Controls(
                axis(keys, LEFT, RIGHT), axis(keys, UP, DOWN), keys.held(JUMP) || upJumps, form, keys.held(BACK));
    }

    private static int axis(Keys keys, Control less, Control more) {
        return (keys.held(more) ? 1 : 0) - (keys.held(less) ? 1 : 0);
    }
}
