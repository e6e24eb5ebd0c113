package snapjaw.games.rope.view;

import java.util.List;
import javafx.scene.input.KeyCode;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;

/** The game's keys, and its help card. */
public final class RopeHelp {
    static final Control REWIND = Control.of("rope.key.rewind", KeyCode.Z, KeyCode.BACK_SPACE);
    static final Control HURRY = Control.of("rope.key.hurry", KeyCode.X);
    static final Control HINT = Control.of("rope.key.hint", KeyCode.H);
    static final Control SHOW_ME = Control.of("rope.key.showMe", KeyCode.S);

    public static final Help HELP = new Help(
            List.of(
                    new Help.Tip("rope/fruit", "rope.help.cut"),
                    new Help.Tip("rope/star", "rope.help.stars"),
                    new Help.Tip("rope/puffer", "rope.help.toys"),
                    new Help.Tip("rope/hand", "rope.help.assist")),
            List.of(REWIND, HURRY, HINT, SHOW_ME));

    private RopeHelp() {}
}
