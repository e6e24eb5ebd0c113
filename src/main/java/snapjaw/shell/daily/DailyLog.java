package snapjaw.shell.daily;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import snapjaw.core.Daily;
import snapjaw.store.Best;
import snapjaw.store.Store;
import snapjaw.ui.Game;

/** The daily challenges that a player has won. A day counts towards a streak once any one of them is won. */
public record DailyLog(NavigableMap<LocalDate, Map<String, Best>> wins) {
    public static DailyLog read(Store store, List<Game> games) {
        NavigableMap<LocalDate, Map<String, Best>> wins = new TreeMap<>();
        for (Game game : games) {
            store.results()
                    .bests(game.id())
                    .forEach((level, best) -> Daily.ofLevel(level)
                            .filter(daily -> best.won())
                            .ifPresent(daily -> wins.computeIfAbsent(daily.date(), date -> new HashMap<>())
                                    .put(game.id(), best)));
        }
        return new DailyLog(wins);
    }

    /** By game. */
    public Map<String, Best> winsOn(LocalDate day) {
        return wins.getOrDefault(day, Map.of());
    }

    /** A streak is not broken until the day is over, so one that reached yesterday still stands. */
    public int streakOn(LocalDate day) {
        LocalDate last = wins.containsKey(day) ? day : day.minusDays(1);
        int days = 0;
        while (wins.containsKey(last.minusDays(days))) {
            days++;
        }
        return days;
    }

    public int longestStreak() {
        return wins.keySet().stream()
                .filter(day -> !wins.containsKey(day.plusDays(1)))
                .mapToInt(this::streakOn)
                .max()
                .orElse(0);
    }

    public int mostInOneDay() {
        return wins.values().stream().mapToInt(Map::size).max().orElse(0);
    }
}
