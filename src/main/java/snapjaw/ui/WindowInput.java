package snapjaw.ui;

import java.util.EnumSet;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The keys that work everywhere, and the hand-over of everything else to the current screen. */
final class WindowInput {
    /** Holding one of these must not flicker a card open and shut, or race through several. */
    private static final Set<KeyCode> UNREPEATED =
            EnumSet.of(KeyCode.ESCAPE, KeyCode.ENTER, KeyCode.F1, KeyCode.F11, KeyCode.M, KeyCode.R, KeyCode.SPACE);

    private final Arcade arcade;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    WindowInput(Arcade arcade) {
        this.arcade = arcade;
    }

    void attachTo(Stage window) {
        Scene scene = window.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> beforeControls(scene, event));
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> afterControls(scene, event));
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            down.remove(event.getCode());
            arcade.screen().ifPresent(screen -> screen.keyReleased(event));
        });
        scene.addEventFilter(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof ButtonBase button
                    && !button.getStyleClass().contains("silent")) {
                arcade.audio().play("ui/click");
            }
        });
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(this::dropped);
        window.focusedProperty().subscribe((before, focused) -> loseFocusIf(!focused));
        window.iconifiedProperty().subscribe((before, minimised) -> loseFocusIf(minimised));
        window.addEventHandler(WindowEvent.WINDOW_HIDING, event -> arcade.close());
    }

    private void beforeControls(Scene scene, KeyEvent event) {
        KeyCode key = event.getCode();
        boolean repeat = !down.add(key) && UNREPEATED.contains(key) && !isTyping(scene);
        if (repeat || arcade.screen().isEmpty()) {
            event.consume();
        } else if (key == KeyCode.F11) {
            event.consume();
            arcade.toggleFullScreen();
        } else if (key == KeyCode.ESCAPE && scene.getFocusOwner() instanceof ListView) {
            // A list keeps Esc for cancelling an edit, even when it has none.
            arcade.screen().ifPresent(screen -> screen.press(event));
        } else if (key == KeyCode.ENTER && scene.getFocusOwner() instanceof ButtonBase button) {
            // JavaFX leaves Enter to the platform's habit; an arcade wants it everywhere.
            event.consume();
            if (isChosenAlready(button)) {
                arcade.screen().filter(screen -> !screen.isCovered()).ifPresent(Screen::choiceConfirmed);
            }
            button.fire();
        }
    }

    private static boolean isChosenAlready(ButtonBase button) {
        return button instanceof ToggleButton choice && choice.isSelected() && choice.getToggleGroup() != null;
    }

    private void afterControls(Scene scene, KeyEvent event) {
        if (isTyping(scene) && event.getCode() != KeyCode.ESCAPE && event.getCode() != KeyCode.ENTER) {
            return;
        }
        arcade.screen().ifPresent(screen -> screen.press(event));
        if (event.getCode() == KeyCode.M && !event.isConsumed() && !event.isShortcutDown()) {
            arcade.sound().toggleMute();
        }
    }

    private static boolean isTyping(Scene scene) {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    private void loseFocusIf(boolean lost) {
        if (lost) {
            down.clear();
            arcade.screen().ifPresent(Screen::focusLost);
        }
    }

    private void dropped(DragEvent event) {
        event.setDropCompleted(event.getDragboard().hasFiles());
        if (event.isDropCompleted()) {
            arcade.drop(event.getDragboard().getFiles().getFirst().toPath());
        }
    }
}
