package snapjaw.games.tictactoe.view;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Pane;

/** A row of buttons of which exactly one is down. */
final class Choices<T> {
    private final Pane row;
    private final Runnable changed;
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private final ToggleGroup group = new ToggleGroup();
    private T value;

    /** {@code changed} runs when the player chooses, and not when the program does. */
    Choices(Pane row, T value, Runnable changed) {
        this.row = row;
        this.value = value;
        this.changed = changed;
        group.selectedToggleProperty().subscribe((before, now) -> follow());
    }

    /** The button's id is the row's, a dash, and the choice in lower case. */
    ToggleButton add(T choice, String words) {
        ToggleButton button = new ToggleButton(words);
        button.setId(row.getId() + "-" + choice.toString().toLowerCase(Locale.ROOT));
        button.getStyleClass().add("small");
        button.managedProperty().bind(button.visibleProperty());
        buttons.put(choice, button);
        row.getChildren().add(button);
        button.setToggleGroup(group);
        button.setSelected(choice.equals(value));
        return button;
    }

    T value() {
        return value;
    }

    void set(T choice) {
        value = choice;
        group.selectToggle(buttons.get(choice));
    }

    /** Hides the choices that aren't on offer. */
    void offer(Predicate<T> offered) {
        buttons.forEach((choice, button) -> {
            button.setVisible(offered.test(choice));
            button.setDisable(!button.isVisible());
        });
    }

    private void follow() {
        Optional<T> down = buttons.entrySet().stream()
                .filter(entry -> entry.getValue().equals(group.getSelectedToggle()))
                .map(Map.Entry::getKey)
                .findFirst();
        if (down.isEmpty()) {
            set(value);
        } else if (!down.get().equals(value)) {
            value = down.get();
            changed.run();
        }
    }
}
