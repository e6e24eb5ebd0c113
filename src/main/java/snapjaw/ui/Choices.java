package snapjaw.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;

/** Toggle buttons of which exactly one is always on, such as tabs. */
public final class Choices {
    private Choices() {}

    /** Each button's id is the prefix, a dash and its place from zero. The listener hears only of changes. */
    public static <T> List<ToggleButton> of(
            String idPrefix, List<T> options, T chosen, Function<T, String> label, Consumer<T> changed) {
        ToggleGroup group = new ToggleGroup();
        List<ToggleButton> buttons = options.stream()
                .map(option -> {
                    ToggleButton button = new ToggleButton(label.apply(option)) {
                        @Override
                        public void fire() {
                            if (!isSelected()) {
                                super.fire();
                            }
                        }
                    };
                    button.setId(idPrefix + "-" + options.indexOf(option));
                    button.setMnemonicParsing(false);
                    button.setToggleGroup(group);
                    button.setSelected(option.equals(chosen));
                    return button;
                })
                .toList();
        // The arrow keys move the selection without firing a button.
        group.selectedToggleProperty().subscribe((before, now) -> {
            if (now instanceof ToggleButton button) {
                changed.accept(options.get(buttons.indexOf(button)));
            }
        });
        return buttons;
    }
}
