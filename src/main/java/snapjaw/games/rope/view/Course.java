package snapjaw.games.rope.view;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.core.Ids;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.Field;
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

    /** A level's place in its world, counted from one. Its id says both, so the map needs to read no level. */
    public record Stop(Scenery scenery, int number) {
        public String id() {
            return Ids.of(scenery) + "-" + number;
        }

        public String name() {
            return Text.of("rope.level." + id());
        }

        public int world() {
            return scenery.ordinal();
        }

        public RopeLevel level() {
            return CAMPAIGN.level(id());
        }

        public Optional<Lesson> lesson() {
            return Stream.of(Lesson.values())
                    .filter(lesson -> lesson.levelId().equals(id()))
                    .findFirst();
        }
    }

    private static final List<Stop> STOPS = CAMPAIGN.ids().stream()
            .filter(id -> !id.equals(Campaign.CLASSIC))
            .map(Course::stop)
            .toList();

    private Course() {}

    public static List<Stop> stops() {
        return STOPS;
    }

    public static Stop stop(String id) {
        int dash = id.lastIndexOf('-');
        return new Stop(
                Scenery.valueOf(id.substring(0, dash).toUpperCase(Locale.ROOT)),
                Integer.parseInt(id.substring(dash + 1)));
    }

    public static List<LevelMap.World> worlds() {
        return Stream.of(Scenery.values())
                .map(scenery -> new LevelMap.World(
                        nameOf(scenery),
                        Backdrop.pictureOf(scenery),
                        starsToOpen(scenery),
                        stops().stream()
                                .filter(stop -> stop.scenery() == scenery)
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
                .filter(next -> next.world() == stop.world() || stars(store) >= starsToOpen(next.scenery()));
    }

    /** The player's best on each level, in order. */
    public static Stream<Best> bests(Store store) {
        return store
                .results()
                .bests(RopeWorld.ENGINE.game(), stops().stream().map(Stop::id).toList())
                .stream();
    }

    /** Whether every level has been won. */
    static boolean finished(Store store) {
        return bests(store).allMatch(Best::won);
    }

    /** The world, if any, that opens as the player's stars go from one count to another. */
    static Optional<Scenery> opened(int starsBefore, int starsNow) {
        return Stream.of(Scenery.values())
                .filter(world -> starsBefore < starsToOpen(world) && starsToOpen(world) <= starsNow)
                .findFirst();
    }

    private static int starsToOpen(Scenery world) {
        return STARS_PER_WORLD * world.ordinal();
    }

    public static int allStars() {
        return Field.MAX_STARS * STOPS.size();
    }

    public static int stars(Store store) {
        return bests(store).mapToInt(Best::stars).sum();
    }
}
