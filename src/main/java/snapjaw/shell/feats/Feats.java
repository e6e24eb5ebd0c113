package snapjaw.shell.feats;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.ToLongFunction;
import snapjaw.core.BadInputException;
import snapjaw.shell.daily.DailyLog;
import snapjaw.store.Best;
import snapjaw.store.Player;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Game;

/** All the achievements: the arcade's own, and then each game's. */
final class Feats {
    private final List<Game> games;

    Feats(List<Game> games) {
        this.games = games;
    }

    /** By the key of the text that heads each group. */
    SequencedMap<String, List<Achievement>> groups() {
        SequencedMap<String, List<Achievement>> groups = new LinkedHashMap<>();
        groups.put("lobby.feats.arcade", arcadeWide());
        games.forEach(game -> groups.put(game.id() + ".title", game.achievements()));
        return groups;
    }

    /** Gives the current player whatever they have newly earned, and returns it. Call this off the UI thread. */
    List<Achievement> award(Store store) {
        Player player = store.players().current();
        Map<String, Instant> earned = store.awards().earned();
        List<Achievement> fresh = groups().values().stream()
                .flatMap(List::stream)
                .filter(feat -> !earned.containsKey(feat.key()) && progress(feat, store) == feat.goal())
                .toList();
        if (store.players().current().id() != player.id()) {
            return List.of();
        }
        fresh.forEach(feat -> store.awards().give(player, feat.key(), Instant.now()));
        return fresh;
    }

    /** At most the goal. A save that can't be read counts for nothing here; its own game says what is wrong. */
    static long progress(Achievement feat, Store store) {
        try {
            return Math.min(feat.goal(), feat.progress().applyAsLong(store));
        } catch (BadInputException unreadable) {
            return 0;
        }
    }

    private List<Achievement> arcadeWide() {
        return List.of(
                feat(
                        "tour",
                        "compass",
                        games.size(),
                        store -> games.stream()
                                .filter(game ->
                                        !store.results().bests(game.id()).isEmpty())
                                .count()),
                feat(
                        "regular",
                        "ticket",
                        100,
                        store -> store.players().current().gamesPlayed()),
                feat(
                        "daily",
                        "calendar",
                        1,
                        store -> DailyLog.read(store, games).mostInOneDay()),
                feat("week", "flame", 7, store -> DailyLog.read(store, games).longestStreak()),
                feat(
                        "sweep",
                        "crown",
                        games.size(),
                        store -> DailyLog.read(store, games).mostInOneDay()),
                feat(
                        "stars",
                        "trophy",
                        200,
                        store -> games.stream()
                                .flatMap(game -> store.results().bests(game.id()).values().stream())
                                .mapToInt(Best::stars)
                                .sum()));
    }

    private static Achievement feat(String name, String badge, long goal, ToLongFunction<Store> progress) {
        return new Achievement("lobby.feat." + name, "lobby/badges/" + badge, goal, progress);
    }
}
