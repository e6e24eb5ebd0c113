package snapjaw.games.slide;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.view.Album;
import snapjaw.games.slide.view.Progress;
import snapjaw.store.Best;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;

/** The sliding puzzle's achievements. */
final class Feats {
    private static final long MINUTE = Duration.ofMinutes(1).toMillis();

    private Feats() {}

    static List<Achievement> all() {
        Grid fifteen = Grid.square(4);
        return List.of(
                feat(
                        "first",
                        "order",
                        1,
                        store -> store.results().bests(GAME).values().stream()
                                .mapToInt(Best::stars)
                                .sum()),
                feat("album", "frog", Album.PAINTINGS.size(), store -> new Progress(store).picturesFinished()),
                feat("photo", "camera", 1, store -> new Progress(store).stars(Album.PHOTO)),
                feat("minute", "stopwatch", 1, unaided(Mode.CLASSIC, 4, best -> best.millis() < MINUTE)),
                feat(
                        "shortest",
                        "push",
                        1,
                        store -> new Progress(store).largestShortestSolve()
                                / Grid.square(3).cells()),
                feat("relay", "baton", 1, unaided(Mode.RELAY, 5, best -> true)),
                feat("blind", "blindfold", 1, unaided(Mode.BLIND, 3, best -> true)),
                feat(
                        "dozen",
                        "chart",
                        12,
                        store -> new Progress(store)
                                .records(Mode.CLASSIC, fifteen)
                                .solves()
                                .size()));
    }

    private static Achievement feat(String name, String icon, long goal, ToLongFunction<Store> progress) {
        return new Achievement("slide.feat." + name, "slide/icons/" + icon, goal, progress);
    }

    /** Counts the square sizes, from {@code side} up, that have an unassisted win of the kind wanted. */
    private static ToLongFunction<Store> unaided(Mode mode, int side, Predicate<Best> wanted) {
        return store -> {
            var bests = store.results().bests(GAME);
            return IntStream.rangeClosed(side, Grid.MAX_SIDE)
                    .mapToObj(larger -> bests.getOrDefault(mode.level(Grid.square(larger)), Best.NONE))
                    .filter(best -> best.millis() > 0 && wanted.test(best))
                    .count();
        };
    }
}
