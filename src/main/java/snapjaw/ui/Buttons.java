package snapjaw.ui;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The arcade's kinds of button. Each takes the key of its text, and has that key, with dashes for dots, as its id. */
public final class Buttons {
    private Buttons() {}

    /** The gold one: at most one on a screen or card. */
    public static Button primary(String textKey, Ikon icon, Runnable action) {
        Button button = plain(textKey, icon, action);
        button.getStyleClass().add("primary");
        return button;
    }

    public static Button plain(String textKey, Ikon icon, Runnable action) {
        return pictured(textKey, new FontIcon(icon), action);
    }

    public static Button small(String textKey, Ikon icon, Runnable action) {
        Button button = plain(textKey, icon, action);
        button.getStyleClass().add("small");
        return button;
    }

    public static Button pictured(String textKey, Node picture, Runnable action) {
        Button button = named(new Button("", picture), textKey);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** An icon alone; the text becomes its tooltip, and what a screen reader says. */
    public static Button round(String textKey, Ikon icon, Runnable action) {
        return rounded(plain(textKey, icon, action));
    }

    /** A button that stays down. */
    public static ToggleButton toggle(String textKey, Ikon icon) {
        return named(new ToggleButton("", new FontIcon(icon)), textKey);
    }

    public static ToggleButton roundToggle(String textKey, Ikon icon) {
        return rounded(toggle(textKey, icon));
    }

    /** A HUD button that stays down. */
    public static ToggleButton hudToggle(String textKey, Ikon icon) {
        ToggleButton button = roundToggle(textKey, icon);
        button.setFocusTraversable(false);
        return button;
    }

    /** The listener hears only of changes. */
    public static CheckBox checkBox(String textKey, boolean on, Consumer<Boolean> changed) {
        CheckBox box = named(new CheckBox(), textKey);
        box.setSelected(on);
        box.selectedProperty().subscribe((before, now) -> changed.accept(now));
        return box;
    }

    private static <B extends ButtonBase> B named(B button, String textKey) {
        button.setText(Text.of(textKey));
        button.setId(textKey.replace('.', '-'));
        return button;
    }

    /** Gives a button that has no text a tooltip, which is also what a screen reader says. */
    public static <B extends ButtonBase> B explained(B button, String words) {
        Tooltip tooltip = new Tooltip(words);
        tooltip.setShowDelay(Duration.millis(450));
        button.setTooltip(tooltip);
        button.setAccessibleText(words);
        return button;
    }

    private static <B extends ButtonBase> B rounded(B button) {
        explained(button, button.getText());
        button.setText("");
        button.getStyleClass().add("round");
        return button;
    }

    /** A round button over a running game. It never takes the focus, so it can't steal the game's keys. */
    public static Button hud(String textKey, Ikon icon, Runnable action) {
        Button button = round(textKey, icon, action);
        button.setFocusTraversable(false);
        return button;
    }
}
