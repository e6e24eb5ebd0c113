package snapjaw.games.rope.view;

import java.util.Optional;
import snapjaw.core.Outcome;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Scene;
import snapjaw.store.Settings;
import snapjaw.ui.Text;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.HelpCard;

/** The line at the foot of the stage while the player is on their own. */
final class Captions {
    private static final int ADVICE_TICKS = 8 * Field.TICKS_PER_SECOND;

    /** A player who has missed this often in a row is told of the hint. */
    private static final int MISSES_BEFORE_OFFER = 3;

    private final Round.Kind kind;
    private final Optional<Teacher> teacher;
    private final Settings settings;
    private int misses;

    Captions(Round.Kind kind, Optional<Teacher> teacher, Settings settings) {
        this.kind = kind;
        this.teacher = teacher;
        this.settings = settings;
    }

    /** Call as an attempt is given up for a new one. */
    void count(Outcome outcome) {
        misses = outcome == Outcome.WON ? 0 : misses + 1;
    }

    /** Empty when there is nothing to say. */
    String of(Attempt attempt) {
        Scene scene = attempt.scene();
        if (scene.outcome().isOver()) {
            return scene.outcome() == Outcome.LOST
                    ? Text.of("rope.lost", Text.of(attempt.missKey()), keyOf(RopeHelp.REWIND))
                    : "";
        }
        boolean early = scene.tick() < ADVICE_TICKS;
        if (early && misses >= MISSES_BEFORE_OFFER) {
            return Text.of("rope.offer", keyOf(RopeHelp.HINT), keyOf(RopeHelp.SHOW_ME));
        }
        if (early && kind == Round.Kind.CLASSIC) {
            return Text.of("rope.lesson.classic");
        }
        return teacher.flatMap(Teacher::caption).map(key -> Text.of(key)).orElse("");
    }

    private String keyOf(Control control) {
        return HelpCard.keyName(control.keys(settings).getFirst());
    }
}
