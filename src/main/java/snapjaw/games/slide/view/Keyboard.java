package snapjaw.games.slide.view;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import snapjaw.store.Settings;
import snapjaw.ui.play.Control;

/** What each key does. The first binding that matches takes the press. */
final class Keyboard {
    private record Binding(Predicate<KeyEvent> matches, boolean repeats, Runnable action) {}

    private final Settings settings;
    private final List<Binding> bindings = new ArrayList<>();
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    Keyboard(Settings settings) {
        this.settings = settings;
    }

    /** Acts again and again while the key is held. */
    void repeating(Control control, Runnable action) {
        bindings.add(new Binding(keysOf(control), true, action));
    }

    void once(Control control, Runnable action) {
        bindings.add(new Binding(keysOf(control), false, action));
    }

    /** A combination such as {@code Shortcut+C}. */
    void once(String combination, Runnable action) {
        bindings.add(new Binding(KeyCombination.valueOf(combination)::match, false, action));
    }

    void press(KeyEvent event) {
        boolean fresh = down.add(event.getCode());
        bindings.stream()
                .filter(binding -> binding.matches().test(event))
                .findFirst()
                .ifPresent(binding -> {
                    event.consume();
                    if (fresh || binding.repeats()) {
                        binding.action().run();
                    }
                });
    }

    void release(KeyEvent event) {
        down.remove(event.getCode());
    }

    /** Releases go unheard while the window is out of focus. */
    void releaseAll() {
        down.clear();
    }

    private Predicate<KeyEvent> keysOf(Control control) {
        return event -> control.keys(settings).contains(event.getCode());
    }
}
