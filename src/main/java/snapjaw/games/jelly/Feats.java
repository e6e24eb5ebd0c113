package snapjaw.games.jelly;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import snapjaw.store.Best;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;

/** The game's achievements. */
final class Feats {
    private Feats() {}

    static List<Achievement> all() {
        return List.of(
                feat("home", "gadgets/home", 1, store -> count(store, Best::won)),
                world(0, "meadow/plant-2"),
                world(1, "grotto/plant-1"),
                world(2, "tips/puffed"),
                feat("basket", "gadgets/cherries", 24, Journey::stars),
                feat("harvest", "gadgets/pineapple", 72, Journey::stars),
                feat("whole", "gadgets/burr-spikes", 12, Feats::levelsWithoutPop),
                feat("par", "tips/slick", 12, Feats::levelsWithinPar));
    }

    private static Achievement world(int index, String picture) {
        return feat(
                "world" + (index + 1),
                picture,
                Journey.LEVELS_A_WORLD,
                store -> Journey.bests(store).stream()
                        .skip((long) index * Journey.LEVELS_A_WORLD)
                        .limit(Journey.LEVELS_A_WORLD)
                        .filter(Best::won)
                        .count());
    }

    private static long count(Store store, Predicate<Best> test) {
        return Journey.bests(store).stream().filter(test).count();
    }

    /** A result's moves are its pops. */
    private static long levelsWithoutPop(Store store) {
        return count(store, best -> best.millis() > 0 && best.moves() == 0);
    }

    private static long levelsWithinPar(Store store) {
        List<String> ids = Journey.CAMPAIGN.ids();
        List<Best> bests = Journey.bests(store);
        return IntStream.range(0, ids.size())
                .filter(i -> bests.get(i).millis() > 0
                        && bests.get(i).millis()
                                <= Journey.CAMPAIGN.level(ids.get(i)).par() * 1000L)
                .count();
    }

    private static Achievement feat(String name, String picture, long goal, ToLongFunction<Store> progress) {
        return new Achievement("jelly.feat." + name, "jelly/" + picture, goal, progress);
    }
}
