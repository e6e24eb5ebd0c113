package snapjaw.games.jelly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import snapjaw.core.Daily;
import snapjaw.core.Ids;
import snapjaw.core.Message;
import snapjaw.core.Replay;
import snapjaw.files.Campaign;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.course.Course;
import snapjaw.games.jelly.model.hero.Controls;
import snapjaw.games.jelly.solver.FruitHunt;
import snapjaw.games.jelly.solver.RouteBot;
import snapjaw.games.jelly.view.adventure.Outing;
import snapjaw.store.Best;
import snapjaw.store.Store;
import snapjaw.ui.Arcade;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

/** The shipped levels in their three worlds, the level of the day, and players' own. */
final class Journey {
    static final Campaign<Course, Controls> CAMPAIGN = new Campaign<>(Adventure.ENGINE);
    static final int LEVELS_A_WORLD = 8;

    /** The stars that open each world after the first, out of the 24 in a world. */
    private static final int STARS_A_GATE = 12;

    /** How often the bot tries a route before it gives up. */
    private static final int BOT_TRIES = 300;

    private Journey() {}

    static List<LevelMap.World> worlds() {
        List<String> ids = CAMPAIGN.ids();
        List<LevelMap.World> worlds = new ArrayList<>();
        for (Course.Theme theme : Course.Theme.values()) {
            String name = Ids.of(theme);
            List<LevelMap.Stop> stops = ids.stream()
                    .skip((long) worlds.size() * LEVELS_A_WORLD)
                    .limit(LEVELS_A_WORLD)
                    .map(id -> new LevelMap.Stop(id, Text.of("jelly.level." + id)))
                    .toList();
            worlds.add(new LevelMap.World(
                    Text.of("jelly.world." + name), "jelly/" + name + "/map", worlds.size() * STARS_A_GATE, stops));
        }
        return worlds;
    }

    static Outing level(String id) {
        return Outing.of(id, CAMPAIGN.level(id), () -> CAMPAIGN.solution(id).orElseThrow());
    }

    /** The next level, unless its world is still shut. */
    static Optional<Outing> after(Arcade arcade, String id) {
        List<String> ids = CAMPAIGN.ids();
        int next = ids.indexOf(id) + 1;
        int world = next / LEVELS_A_WORLD;
        if (next == 0 || next == ids.size() || stars(arcade.store()) < world * STARS_A_GATE) {
            return Optional.empty();
        }
        LevelMap.remember(arcade, Adventure.ENGINE.game(), world);
        return Optional.of(level(ids.get(next)));
    }

    /** What to tell a player who has just finished the last level of a world. */
    static Optional<String> milestone(Store store, String id) {
        int done = CAMPAIGN.ids().indexOf(id) + 1;
        if (done == 0 || done % LEVELS_A_WORLD != 0) {
            return Optional.empty();
        }
        List<LevelMap.World> worlds = worlds();
        if (done / LEVELS_A_WORLD == worlds.size()) {
            return Optional.of(Text.of("jelly.end"));
        }
        LevelMap.World next = worlds.get(done / LEVELS_A_WORLD);
        int lacking = next.starsNeeded() - stars(store);
        return Optional.of(
                lacking > 0 ? Text.of("jelly.gate", lacking, next.name()) : Text.of("jelly.onward", next.name()));
    }

    /** A shipped level if the course is one, and otherwise a player's own, whose results go by its name. */
    static Outing of(Course course) {
        return CAMPAIGN.ids().stream()
                // The name spares reading every level.
                .filter(id -> Message.of("jelly.level." + id).toString().equals(course.name()))
                .filter(id -> CAMPAIGN.level(id).equals(course))
                .findFirst()
                .map(Journey::level)
                .orElseGet(() -> Outing.of("own:" + course.name(), course, () -> solve(course)));
    }

    static Replay<Course, Controls> solve(Course course) {
        return new RouteBot(course, 0).solve(BOT_TRIES);
    }

    /** One of the shipped courses, with its fruit hidden afresh. */
    static Outing daily(Daily daily) {
        List<String> ids = CAMPAIGN.ids();
        Random random = new Random(daily.seed());
        String id = ids.get(random.nextInt(ids.size()));
        Replay<Course, Controls> solution =
                FruitHunt.rehide(CAMPAIGN.solution(id).orElseThrow(), random);
        return Outing.of(daily.level(), solution.level(), () -> solution);
    }

    /** The player's best on each shipped level, in order. */
    static List<Best> bests(Store store) {
        return store.results().bests(Adventure.ENGINE.game(), CAMPAIGN.ids());
    }

    static int stars(Store store) {
        return bests(store).stream().mapToInt(Best::stars).sum();
    }
}
