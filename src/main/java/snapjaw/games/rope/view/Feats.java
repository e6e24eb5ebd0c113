package snapjaw.games.rope.view;

import java.util.List;
import java.util.function.Predicate;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scenery;
import snapjaw.store.Best;
import snapjaw.store.Standing;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;

/** The game's achievements. */
public final class Feats {
    private static final String GAME = RopeWorld.ENGINE.game();
    private static final int LEVELS_PER_WORLD = 12;
    private static final int LEVELS = LEVELS_PER_WORLD * Scenery.values().length;
    private static final long QUICK_MILLIS = 10_000;

    private Feats() {}

    public static List<Achievement> all() {
        return List.of(
                new Achievement("rope.feat.first", "rope/fruit", 1, store -> count(store, Best::won)),
                new Achievement("rope.feat.classic", "rope/clock", 1, Feats::quickClassic),
                new Achievement("rope.feat.twelve", "rope/anchor", LEVELS_PER_WORLD, store -> count(store, Best::won)),
                new Achievement("rope.feat.stars", "rope/star", 100, Course::stars),
                new Achievement(
                        "rope.feat.unaided",
                        "rope/hand",
                        24,
                        store -> count(store, best -> best.stars() == Field.MAX_STARS && !best.assisted())),
                new Achievement(
                        "rope.feat.endless",
                        "rope/portal-1",
                        10,
                        store -> store.results().standings(GAME, Modes.ENDLESS).stream()
                                .mapToInt(Standing::wins)
                                .sum()),
                new Achievement("rope.feat.finished", "rope/winch", LEVELS, store -> count(store, Best::won)),
                new Achievement(
                        "rope.feat.perfect", "rope/croc/heart", (long) Field.MAX_STARS * LEVELS, Course::stars));
    }

    private static long count(Store store, Predicate<Best> test) {
        return Course.bests(store).filter(test).count();
    }

    private static long quickClassic(Store store) {
        long millis = store.results().best(GAME, Campaign.CLASSIC).millis();
        return millis > 0 && millis <= QUICK_MILLIS ? 1 : 0;
    }
}
