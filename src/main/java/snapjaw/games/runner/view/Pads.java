package snapjaw.games.runner.view;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.store.Settings;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.HelpCard;
import snapjaw.ui.play.Keys;

/** The mouse's controls: either button anywhere, or the two pads in the bottom corners, which also show the keys. */
final class Pads {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final Settings settings;
    private final Label jumpPad = pad(RunnerScreen.JUMP, Pos.BOTTOM_LEFT);
    private final Label slidePad = pad(RunnerScreen.SLIDE, Pos.BOTTOM_RIGHT);
    private final Switch jump = new Switch();
    private final Switch slide = new Switch();

    /** Like a key, it remembers a tap that falls between two ticks. */
    private static final class Switch {
        private boolean down;
        private boolean fresh;

        void follow(MouseEvent event) {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                down = true;
                fresh = true;
            } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                down = false;
            }
        }
    }

    Pads(Settings settings) {
        this.settings = settings;
        jumpPad.addEventHandler(MouseEvent.ANY, this::pointer);
        slidePad.addEventHandler(MouseEvent.ANY, slide::follow);
        releaseAll();
    }

    List<Node> nodes() {
        return List.of(jumpPad, slidePad);
    }

    void pointer(MouseEvent event) {
        (event.getButton() == MouseButton.SECONDARY ? slide : jump).follow(event);
    }

    /** A card has taken over, or has closed, perhaps with the keys changed. */
    void releaseAll() {
        for (Switch control : List.of(jump, slide)) {
            control.down = false;
            control.fresh = false;
        }
        jumpPad.setGraphic(Labels.of(HelpCard.keyNames(RunnerScreen.JUMP, settings), "keycap"));
        slidePad.setGraphic(Labels.of(HelpCard.keyNames(RunnerScreen.SLIDE, settings), "keycap"));
    }

    /** What the mouse and the keyboard ask for in this tick. */
    RunnerInput read(Keys keys) {
        RunnerInput input = new RunnerInput(
                jump.fresh || keys.pressed(RunnerScreen.JUMP),
                jump.fresh || jump.down || keys.held(RunnerScreen.JUMP),
                slide.fresh || slide.down || keys.held(RunnerScreen.SLIDE));
        jump.fresh = false;
        slide.fresh = false;
        jumpPad.pseudoClassStateChanged(LIT, input.lift());
        slidePad.pseudoClassStateChanged(LIT, input.slide());
        return input;
    }

    private static Label pad(Control control, Pos corner) {
        Label pad = Labels.of(Text.of(control.textKey()), "pad");
        pad.setId(control.textKey().replace('.', '-') + "-pad");
        pad.setCache(true);
        StackPane.setAlignment(pad, corner);
        StackPane.setMargin(pad, new Insets(0, 16, 12, 16));
        return pad;
    }
}
