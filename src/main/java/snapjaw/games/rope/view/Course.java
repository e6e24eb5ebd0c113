package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snapjaw.core.Ids;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scenery;
import snapjaw.games.rope.view.look.Backdrop;
import snapjaw.store.Best;
import snapjaw.store.Store;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

/** The campaign as players meet it: worlds of numbered levels, each lesson given once. */
public final class Course {
    public static final Campaign<RopeLevel, RopeInput> CAMPAIGN = new Campaign<>(RopeWorld.ENGINE);

    /** Each world asks for this many more stars: one for each level of the world before it. */
    private static final int STARS_PER_WORLD = 12;

    /** A level, with its place in its world, counted from one. */
    public record Stop(String id, RopeLevel level, int number, Optional<Lesson> lesson) {
        public String name() {
            return Text.of("rope.level." + id);
        }

        public int world() {
            return level.scenery().ordinal();
        }
    }

    /** Reads the levels when they are first wanted. */
    private static final class Loaded {
        static final List<Stop> STOPS = read();
    }

    private Course() {}

    private static List<Stop> read() {
        List<Stop> stops = new ArrayList<>();
        Set<Lesson> untaught = EnumSet.allOf(Lesson.class);
        Map<Scenery, Integer> counts = new EnumMap<>(Scenery.class);
        for (String id : CAMPAIGN.ids()) {
            if (!id.equals(Campaign.CLASSIC)) {
                RopeLevel level = CAMPAIGN.level(id);
                Optional<Lesson> lesson = untaught.stream()
                        .filter(it -> it.toyIn(level).isPresent())
                        .findFirst();
                lesson.ifPresent(untaught::remove);
                stops.add(new Stop(id, level, counts.merge(level.scenery(), 1, Integer::sum), lesson));
            }
        }
        return List.copyOf(stops);
    }

    public static List<Stop> stops() {
        return Loaded.STOPS;
    }

    public static Stop stop(String id) {
        return stops().stream().filter(stop -> stop.id().equals(id)).findFirst().orElseThrow();
    }

    public static List<LevelMap.World> worlds() {
        return stops().stream()
                .map(stop -> stop.level().scenery())
                .distinct()
                .map(scenery -> new LevelMap.World(
                        nameOf(scenery),
                        Backdrop.pictureOf(scenery),
                        STARS_PER_WORLD * scenery.ordinal(),
                        stops().stream()
                                .filter(stop -> stop.level().scenery() == scenery)
                                .map(stop -> new LevelMap.Stop(stop.id(), stop.name()))
                                .toList()))
                .toList();
    }

    public static String nameOf(Scenery scenery) {
        return Text.of("rope.world." + Ids.of(scenery));
    }

    /** The level that follows, unless the campaign is over or its world is still locked. */
    public static Optional<Stop> after(Stop stop, Store store) {
        return stops().stream()
                .skip(stops().indexOf(stop) + 1L)
                .findFirst()
                .filter(next -> next.world() == stop.world() || stars(store) >= STARS_PER_WORLD * next.world());
    }

    /** The player's best on each level, in order. */
    public static Stream<Best> bests(Store store) {
        return store
                .results()
                .bests(RopeWorld.ENGINE.game(), stops().stream().map(Stop::id).toList())
                .stream();
    }

    public static int stars(Store store) {
        return bests(store).mapToInt(Best::stars).sum();
    }
}
