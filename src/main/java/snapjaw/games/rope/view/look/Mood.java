package snapjaw.games.rope.view.look;

import snapjaw.games.rope.model.Fate;
import snapjaw.games.rope.model.Pose;
import snapjaw.games.rope.model.Scene;

/** What the crocodile feels, read from the scene alone, so that it rewinds with it. */
enum Mood {
    WAITING,
    HUNGRY,
    CHEWING,
    DELIGHTED,
    SULKING;

    private static final int CHEWING_TICKS = 56;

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

    /** Ticks since he last ate, or {@link Pose#NEVER}. */
    static int sinceBite(Scene scene) {
        return scene.fruits().stream()
                .filter(fruit -> fruit.fate() == Fate.EATEN)
                .mapToInt(Scene.FruitState::age)
                .min()
                .orElse(Pose.NEVER);
    }
}
