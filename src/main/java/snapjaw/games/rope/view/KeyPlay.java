package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Slider;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.view.look.Easel;

/**
 * Play without a mouse. Everything that can be acted on wears a key, and keeps it for as long as it lasts. The key of a
 * slider or winch takes hold of it, and the arrows then move it.
 */
final class KeyPlay {
    private static final String KEYS = "1234567890QWETYUIOPADFGJKLXCVBN";

    private final RopeLevel level;
    private final Consumer<Action> act;
    private final Map<Character, Control> worn = new LinkedHashMap<>();
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private char held;
    private @Nullable KeyCode arrow;

    KeyPlay(RopeLevel level, Consumer<Action> act) {
        this.level = level;
        this.act = act;
    }

    /** Hands out keys to what has appeared, and takes them from what has gone. */
    void follow(Scene scene, Predicate<KeyCode> taken) {
        Map<Character, Control> before = Map.copyOf(worn);
        List<Control> fresh = new ArrayList<>();
        worn.clear();
        for (Control control : scene.controls()) {
            before.entrySet().stream()
                    .filter(entry -> entry.getValue().action().sameTarget(control.action()))
                    .findFirst()
                    .ifPresentOrElse(entry -> worn.put(entry.getKey(), control), () -> fresh.add(control));
        }
        for (int i = 0; i < KEYS.length() && !fresh.isEmpty(); i++) {
            char key = KEYS.charAt(i);
            if (!worn.containsKey(key) && !taken.test(KeyCode.getKeyCode(String.valueOf(key)))) {
                worn.put(key, fresh.removeFirst());
            }
        }
        if (gripped().isEmpty()) {
            worn.forEach((key, control) -> held = control.action() instanceof Action.Move ? key : held);
        }
    }

    /** Tells whether the key meant something. Its repeats mean nothing. */
    boolean press(KeyCode code, Scene scene) {
        if (!down.add(code)) {
            return false;
        }
        if (code.isArrowKey()) {
            arrow = code;
            gripped().ifPresent(move -> act.accept(new Action.Move(move.toy(), endTowards(code, move, scene))));
            return true;
        }
        String name = code.getName().replace("Numpad ", "");
        Control control = name.length() == 1 ? worn.get(name.charAt(0)) : null;
        if (control != null && control.action() instanceof Action.Move) {
            held = name.charAt(0);
        } else if (control != null) {
            act.accept(control.action());
        }
        return control != null;
    }

    /** The arrow that is down no longer stops its toy when it comes up. */
    void letGo() {
        arrow = null;
    }

    void releaseAll(Scene scene) {
        List.copyOf(down).forEach(code -> release(code, scene));
    }

    void release(KeyCode code, Scene scene) {
        down.remove(code);
        if (code == arrow) {
            arrow = null;
            gripped().ifPresent(move -> act.accept(new Action.Move(move.toy(), setting(move, scene))));
        }
    }

    private Optional<Action.Move> gripped() {
        return Optional.ofNullable(worn.get(held))
                .map(Control::action)
                .filter(Action.Move.class::isInstance)
                .map(Action.Move.class::cast);
    }

    private int endTowards(KeyCode code, Action.Move move, Scene scene) {
        Vec way =
                switch (code) {
                    case RIGHT -> new Vec(1, 0);
                    case LEFT -> new Vec(-1, 0);
                    case DOWN -> new Vec(0, 1);
                    case UP -> new Vec(0, -1);
                    default -> Vec.ZERO;
                };
        Vec track = level.toys().get(move.toy()) instanceof Slider slider
                ? slider.end().minus(slider.at())
                : new Vec(1, 1);
        double along = way.dot(track);
        if (along == 0) {
            return setting(move, scene);
        }
        return along > 0 ? Action.FULL : 0;
    }

    private static int setting(Action.Move move, Scene scene) {
        return (int) Math.round(scene.poses().get(move.toy()).amount() * Action.FULL);
    }

    void draw(Easel easel, Frame frame) {
        worn.forEach((key, control) -> {
            boolean onRope = control.action() instanceof Action.Cut;
            Vec at = Gesture.placeOf(control, frame).plus(onRope ? Vec.ZERO : new Vec(34, -34));
            easel.key(String.valueOf(key), at, key == held && !onRope);
        });
    }
}
