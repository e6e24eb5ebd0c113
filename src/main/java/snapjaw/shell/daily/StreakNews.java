package snapjaw.shell.daily;

import java.time.LocalDate;
import java.util.List;
import snapjaw.core.Daily;
import snapjaw.core.Outcome;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.Text;

/** Tells a player who has just won a daily challenge how the day and the streak stand. */
public final class StreakNews {
    private static final double PICTURE = 48;

    private StreakNews() {}

    public static void watch(Arcade arcade, List<Game> games) {
        arcade.afterEachRecord(result -> Daily.ofLevel(result.level())
                .filter(daily -> result.outcome() == Outcome.WON)
                .ifPresent(daily -> tell(arcade, games, daily.date())));
    }

    private static void tell(Arcade arcade, List<Game> games, LocalDate day) {
        arcade.screen()
                .ifPresent(screen -> screen.inBackground(
                        () -> DailyLog.read(arcade.store(), games),
                        log -> arcade.announce(
                                Text.of(
                                        "lobby.daily.news",
                                        log.streakOn(day),
                                        log.winsOn(day).size(),
                                        games.size()),
                                arcade.art().view("lobby/badges/flame", PICTURE, PICTURE))));
    }
}
