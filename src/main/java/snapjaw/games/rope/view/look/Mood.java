package snapjaw.games.rope.view.look;

import java.util.List;
import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** What the crocodile feels, and how he holds himself for it. Angles are degrees. */
enum Mood {
    WAITING(0, 0, 55),
    HUNGRY(1, -12, -12),
    CHEWING(0, -4, 35),
    DELIGHTED(0.3, -14, -25),
    SULKING(0, 17, 85),

    // Ways of waiting. His jaw stays all but shut in these, so that none looks like a chance to feed him.
    LICKING(0.07, -8, 40),
    WAVING(0, -6, -50),
    DREAMING(0, -10, 30),
    DOZING(0, 12, 85),
    GIGGLING(0.08, -16, 10);

    private static final int CHEWING_TICKS = 56;

    /** Left waiting, he fidgets for the last part of each spell, and after the last spell he nods off. */
    private static final int SPELL_TICKS = 6 * Field.TICKS_PER_SECOND;

    private static final int FIDGET_TICKS = 2 * Field.TICKS_PER_SECOND;
    private static final List<Mood> FIDGETS = List.of(LICKING, DREAMING, WAVING, LICKING, DREAMING);

    /** From 0, shut, to 1. */
    final double gape;

    final double tilt;
    final double arms;

    Mood(double gape, double tilt, double arms) {
        this.gape = gape;
        this.tilt = tilt;
        this.arms = arms;
    }

    /** Read from the scene alone, so that it rewinds with it. */
    static Mood of(Scene scene, Pose crocodile) {
        if (sinceBite(scene) < CHEWING_TICKS && !crocodile.active()) {
            return CHEWING;
        }
        return switch (scene.outcome()) {
            case WON -> DELIGHTED;
            case LOST, DRAWN -> SULKING;
            case PLAYING -> crocodile.active() ? HUNGRY : WAITING;
        };
    }

    /** How he passes the time once nothing has moved for this many ticks. */
    static Mood bored(int ticks) {
        if (ticks / SPELL_TICKS >= FIDGETS.size()) {
            return DOZING;
        }
        return ticks % SPELL_TICKS < SPELL_TICKS - FIDGET_TICKS ? WAITING : FIDGETS.get(ticks / SPELL_TICKS);
    }

    /** Ticks since he last ate, or {@link Pose#NEVER}. */
    static int sinceBite(Scene scene) {
        return scene.fruits().stream()
                .filter(fruit -> fruit.fate() == Fate.EATEN)
                .mapToInt(Scene.FruitState::age)
                .min()
                .orElse(Pose.NEVER);
    }

    boolean excited() {
        return this == HUNGRY || this == DELIGHTED || this == GIGGLING;
    }

    boolean beaming() {
        return this == CHEWING || this == DELIGHTED || this == GIGGLING;
    }
}
