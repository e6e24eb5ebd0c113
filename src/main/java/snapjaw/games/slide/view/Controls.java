package snapjaw.games.slide.view;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import snapjaw.games.slide.model.Direction;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;

/** The game's keys, and its help card. */
public final class Controls {
    static final Control UP = Control.of("slide.key.up", KeyCode.UP, KeyCode.W);
    static final Control DOWN = Control.of("slide.key.down", KeyCode.DOWN, KeyCode.S);
    static final Control LEFT = Control.of("slide.key.left", KeyCode.LEFT, KeyCode.A);
    static final Control RIGHT = Control.of("slide.key.right", KeyCode.RIGHT, KeyCode.D);
    static final Control PEEK = Control.of("slide.key.peek", KeyCode.SPACE);
    static final Control UNDO = Control.of("slide.key.undo", KeyCode.Z);
    static final Control REDO = Control.of("slide.key.redo", KeyCode.Y);
    static final Control HINT = Control.of("slide.key.hint", KeyCode.H);
    static final Control GUIDE = Control.of("slide.key.guide", KeyCode.G);
    static final Control SOLVE = Control.of("slide.key.solve", KeyCode.O);
    static final Control SHUFFLE = Control.of("slide.key.shuffle", KeyCode.N);
    static final Control STATISTICS = Control.of("slide.key.statistics", KeyCode.T);

    static final Map<Control, Direction> SLIDES =
            Map.of(UP, Direction.UP, DOWN, Direction.DOWN, LEFT, Direction.LEFT, RIGHT, Direction.RIGHT);

    public static final List<Control> ALL =
            List.of(UP, DOWN, LEFT, RIGHT, PEEK, UNDO, REDO, HINT, GUIDE, SOLVE, SHUFFLE, STATISTICS);

    static final Help HELP = new Help(
            List.of(
                    new Help.Tip("slide/icons/push", "slide.tip.push"),
                    new Help.Tip("slide/icons/order", "slide.tip.order"),
                    new Help.Tip("slide/icons/frog", "slide.tip.coach"),
                    new Help.Tip("slide/icons/stopwatch", "slide.tip.speed")),
            ALL);

    private Controls() {}
}
