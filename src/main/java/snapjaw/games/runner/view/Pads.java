package snapjaw.games.runner.view;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.store.Settings;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.HelpCard;
import snapjaw.ui.play.Keys;

/** The mouse's controls: either button anywhere, or the two pads in the bottom corners, which also show the keys. */
final class Pads {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final Settings settings;
    private final Pad jump;
    private final Pad slide;

    /** Like a key, it remembers a tap that falls between two ticks. */
    private static final class Pad {
        private final Control control;
        private final Label keycap = Labels.of("", "keycap");
        private final HBox node = new HBox();
        private final VBox words;
        private boolean down;
        private boolean fresh;

        Pad(Art art, Control control, String picture, Pos corner) {
            this.control = control;
            Node button = art.view(picture, 80, 82);
            button.getStyleClass().add("pad-button");
            words = new VBox(Labels.of(Text.of(control.textKey()), "stop-name"), keycap);
            // A region takes presses all over its bounds, so hidden words must give up their room.
            words.managedProperty().bind(words.visibleProperty());
            node.getChildren().addAll(corner == Pos.BOTTOM_LEFT ? List.of(button, words) : List.of(words, button));
            node.getStyleClass().add("pad");
            node.setId(control.textKey().replace('.', '-') + "-pad");
            node.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
            StackPane.setAlignment(node, corner);
        }

        void follow(MouseEvent event) {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                down = true;
                fresh = true;
            } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                down = false;
            }
        }

        /** Whether it is held in this tick, by the mouse or by a key. It lights up if so. */
        boolean read(Keys keys) {
            boolean held = fresh || down || keys.held(control);
            fresh = false;
            node.pseudoClassStateChanged(LIT, held);
            return held;
        }
    }

    Pads(Art art, Settings settings) {
        this.settings = settings;
        jump = new Pad(art, RunnerScreen.JUMP, "runner/hud/pad-jump", Pos.BOTTOM_LEFT);
        slide = new Pad(art, RunnerScreen.SLIDE, "runner/hud/pad-slide", Pos.BOTTOM_RIGHT);
        jump.node.addEventHandler(MouseEvent.ANY, this::pointer);
        slide.node.addEventHandler(MouseEvent.ANY, slide::follow);
        releaseAll();
    }

    List<Node> nodes() {
        return List.of(jump.node, slide.node);
    }

    /** The names and the keys are a reminder, and then make way for the course. */
    void showWords(boolean shown) {
        jump.words.setVisible(shown);
        slide.words.setVisible(shown);
    }

    void pointer(MouseEvent event) {
        (event.getButton() == MouseButton.SECONDARY ? slide : jump).follow(event);
    }

    /** A card has taken over, or has closed, perhaps with the keys changed. */
    void releaseAll() {
        for (Pad pad : List.of(jump, slide)) {
            pad.down = false;
            pad.fresh = false;
            pad.keycap.setText(HelpCard.keyNames(pad.control, settings));
        }
    }

    /** What the mouse and the keyboard ask for in this tick. */
    RunnerInput read(Keys keys) {
        boolean pressed = jump.fresh || keys.pressed(RunnerScreen.JUMP);
        return new RunnerInput(pressed, jump.read(keys), slide.read(keys));
    }
}
