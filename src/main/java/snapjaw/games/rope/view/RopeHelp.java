package snapjaw.games.rope.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;

/** The game's keys, and its help card. */
public final class RopeHelp {
    static final Control REWIND = Control.of("rope.key.rewind", KeyCode.Z, KeyCode.BACK_SPACE);
    static final Control HURRY = Control.of("rope.key.hurry", KeyCode.X);
    static final Control HINT = Control.of("rope.key.hint", KeyCode.H);
    static final Control SHOW_ME = Control.of("rope.key.showMe", KeyCode.S);

    public static final List<Control> CONTROLS = List.of(REWIND, HURRY, HINT, SHOW_ME);

    private static final int ROOM_FOR_TIPS = 4;
    private static final List<Help.Tip> BASICS = List.of(
            new Help.Tip("rope/anchor", "rope.help.cut"),
            new Help.Tip("rope/star", "rope.help.stars"),
            new Help.Tip("rope/hand", "rope.help.assist"));

    private RopeHelp() {}

    /**
     * Explains the level's own toys, since levels can be played in any order and Endless teaches nothing. Where there
     * is no room for all, those that are taught last come first.
     */
    static Help of(RopeLevel level) {
        List<Help.Tip> toys = Lesson.allIn(level).reversed().stream()
                .filter(lesson -> lesson != Lesson.ROPE)
                .limit(ROOM_FOR_TIPS)
                .map(Lesson::tip)
                .toList();
        Stream<Help.Tip> basics = BASICS.stream().limit(ROOM_FOR_TIPS - toys.size());
        return new Help(Stream.concat(basics, toys.stream()).toList(), CONTROLS);
    }
}
