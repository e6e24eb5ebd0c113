package snapjaw.store;

import java.text.Normalizer;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Outcome;
import snapjaw.core.Require;

/**
 * Everything in the store, as the file that players carry between computers. No invalid one can exist.
 *
 * @param signedIn the name of the player who was signed in
 */
public record Archive(int format, String signedIn, List<Person> players) {
    static final int FORMAT = 2;

    private static final int MOST_ENTRIES = 1_000_000;
    private static final int LONGEST_TEXT = 1000;
    /** The end of the year 9999. */
    private static final double LATEST_MILLIS = 253_402_300_799e3;

    /** A player or, with no avatar, a guest. Achievements map to when they were earned. */
    public record Person(
            String name,
            @Nullable Avatar avatar,
            Map<String, String> settings,
            Map<String, Long> achievements,
            List<Slot> saves,
            List<Attempt> results) {
        public Person {
            name = personName("name", name);
            Require.that(
                    "name",
                    avatar == null || (Player.isName(name) && name.equals(Player.tidy(name))),
                    "problem.name.untidy",
                    Player.LONGEST_NAME);
            settings = entries("settings", settings);
            achievements = entries("achievements", achievements);
            achievements.values().forEach(when -> Require.range("achievements", (double) when, 0, LATEST_MILLIS));
            saves = Require.list("saves", saves, MOST_ENTRIES);
            results = Require.list("results", results, MOST_ENTRIES);
        }
    }

    /** One of the slots in {@link Saves}. */
    @SuppressWarnings("ArrayRecordComponent") // Only carried between the file and the store, and never compared.
    public record Slot(String game, String slot, byte[] content) {
        public Slot {
            text("game", game);
            text("slot", slot);
            Require.present("content", content);
        }
    }

    /** A replay, and the name of the player who keeps it. */
    @SuppressWarnings("ArrayRecordComponent") // As for a slot.
    public record Kept(String keeper, byte[] content) {
        public Kept {
            keeper = personName("keeper", keeper);
            Require.present("content", content);
        }
    }

    /** A {@link Result}, which finished at a number of milliseconds since 1970. */
    public record Attempt(
            String game,
            String level,
            Outcome outcome,
            String opponent,
            long score,
            int stars,
            long millis,
            int moves,
            boolean assisted,
            long finished,
            @Nullable Kept replay) {
        public Attempt {
            text("game", game);
            text("level", level);
            opponent = personName("opponent", opponent);
            Require.present("outcome", outcome);
            Require.range("stars", stars, 0, Short.MAX_VALUE);
            Require.range("millis", (double) millis, 0, LATEST_MILLIS);
            Require.range("moves", moves, 0, Integer.MAX_VALUE);
            Require.range("finished", (double) finished, 0, LATEST_MILLIS);
        }

        static Attempt of(Result result, @Nullable Kept replay) {
            return new Attempt(
                    result.game(),
                    result.level(),
                    result.outcome(),
                    result.opponent(),
                    result.score(),
                    result.stars(),
                    result.millis(),
                    result.moves(),
                    result.assisted(),
                    result.finished().toEpochMilli(),
                    replay);
        }

        Result result() {
            return new Result(
                    game,
                    level,
                    outcome,
                    opponent,
                    score,
                    stars,
                    millis,
                    moves,
                    assisted,
                    Instant.ofEpochMilli(finished));
        }
    }

    public Archive {
        Require.format(format, FORMAT);
        signedIn = personName("signedIn", signedIn);
        players = Require.list("players", players, MOST_ENTRIES);
        Set<String> names = new HashSet<>();
        Set<String> keepers = new HashSet<>();
        for (Person person : players) {
            Require.that("players", names.add(person.name()), "problem.twice", person.name());
            if (person.avatar() != null) {
                keepers.add(person.name());
            }
        }
        Require.that("signedIn", keepers.contains(signedIn), "problem.archive.signedIn");
        Require.that(
                "players",
                players.stream()
                        .flatMap(person -> person.results().stream())
                        .map(Attempt::replay)
                        .allMatch(replay -> replay == null || keepers.contains(replay.keeper())),
                "problem.archive.keeper");
    }

    /** Guests are left out. */
    public List<String> playerNames() {
        return players.stream()
                .filter(person -> person.avatar() != null)
                .map(Person::name)
                .toList();
    }

    public int resultCount() {
        return players.stream().mapToInt(person -> person.results().size()).sum();
    }

    /** Some editors save accents and Hangul as separate marks. */
    private static String personName(String field, @Nullable String name) {
        text(field, name);
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static void text(String field, @Nullable String value) {
        Require.that(field, Require.present(field, value).length() <= LONGEST_TEXT, "problem.long", LONGEST_TEXT);
    }

    private static <V> Map<String, V> entries(String field, @Nullable Map<String, V> map) {
        Require.that(field, map == null || map.values().stream().noneMatch(Objects::isNull), "problem.null");
        return map == null ? Map.of() : Map.copyOf(map);
    }
}
