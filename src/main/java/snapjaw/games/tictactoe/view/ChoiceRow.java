package snapjaw.games.tictactoe.view;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import snapjaw.ui.Choices;

/** A row of {@link Choices} that knows its value, and can change what it offers. */
final class ChoiceRow<T> {
    private final List<T> options;
    private final List<ToggleButton> buttons;
    private T value;

    /** {@code changed} runs when the player chooses, and not when the program does. */
    ChoiceRow(Pane row, List<T> options, T chosen, Function<T, String> label, Runnable changed) {
        this.options = options;
        value = chosen;
        buttons = Choices.of(row.getId(), options, chosen, label, choice -> {
            if (!choice.equals(value)) {
                value = choice;
                changed.run();
            }
        });
        for (ToggleButton button : buttons) {
            button.getStyleClass().add("small");
            button.managedProperty().bind(button.visibleProperty());
        }
        row.getChildren().addAll(buttons);
    }

    T value() {
        return value;
    }

    void set(T choice) {
        value = choice;
        buttons.get(options.indexOf(choice)).setSelected(true);
    }

    void forEach(BiConsumer<T, ToggleButton> action) {
        options.forEach(option -> action.accept(option, buttons.get(options.indexOf(option))));
    }
}
