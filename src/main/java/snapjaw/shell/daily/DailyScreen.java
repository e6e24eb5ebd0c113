package snapjaw.shell.daily;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Daily;
import snapjaw.shell.lobby.Cabinet;
import snapjaw.shell.page.Page;
import snapjaw.store.Best;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Game;
import snapjaw.ui.Labels;
import snapjaw.ui.Pasteboard;
import snapjaw.ui.Text;
import snapjaw.ui.scores.ResultWords;

/** Today's five challenges, the streak and the calendar. Earlier days can be looked at, but not played. */
public final class DailyScreen extends Page {
    private static final Duration COUNTDOWN_STEP = Duration.seconds(10);

    private final List<Game> games;
    private final Clock clock;
    private final LocalDate today;
    private final DailyLog log;
    private final Label countdown = Labels.of("", "caption");
    private final VBox challenges = stretched(column("panel challenges"));

    public DailyScreen(Arcade arcade, List<Game> games, Clock clock) {
        super(arcade, "lobby.daily");
        this.games = games;
        this.clock = clock;
        today = LocalDate.now(clock);
        log = DailyLog.read(arcade.store(), games);
        Node flame = arcade.art().view("lobby/badges/flame", 68, 68);
        flame.setOpacity(log.streakOn(today) > 0 ? 1 : 0.35);
        countdown.setGraphic(new FontIcon(FontAwesomeSolid.HOURGLASS_HALF));
        Node streak = row(
                "streak",
                flame,
                column(
                        "lines",
                        Labels.of(Text.of("lobby.daily.streak", log.streakOn(today)), "heading"),
                        Labels.of(Text.of("lobby.daily.longest", log.longestStreak()), "caption")));
        setBody(row(
                "columns",
                challenges,
                column("panel almanac", streak, filling(new MonthView(log, today, this::list).node()), countdown)));
        list(today);
    }

    @Override
    protected void shown() {
        focus(games.stream()
                .filter(game -> !log.winsOn(today).containsKey(game.id()))
                .map(game -> "daily-" + game.id())
                .findFirst()
                .orElse("lobby-daily-copy"));
        countDown();
    }

    /** At midnight, the new day's challenges take the screen's place. */
    private void countDown() {
        if (!LocalDate.now(clock).equals(today)) {
            arcade.show(new DailyScreen(arcade, games, clock));
            return;
        }
        long minutes = 1
                + ChronoUnit.MINUTES.between(
                        clock.instant(),
                        today.plusDays(1).atStartOfDay(clock.getZone()).toInstant());
        countdown.setText(Text.of("lobby.daily.next", minutes / 60, minutes % 60));
        after(COUNTDOWN_STEP, this::countDown);
    }

    private void list(LocalDate day) {
        Map<String, Best> wins = log.winsOn(day);
        Button copy = Buttons.plain("lobby.daily.copy", FontAwesomeSolid.COPY, () -> {
            Pasteboard.copy(resultLine(day));
            arcade.toast(Text.of("lobby.daily.copied", resultLine(day)));
        });
        copy.getStyleClass().add("small");
        copy.setDisable(wins.isEmpty());
        Label date = Labels.of(
                Text.of(day.equals(today) ? "lobby.daily.today" : "lobby.daily.past", Text.date(day)), "heading");
        challenges.getChildren().setAll(row("challenges-top", stretched(date), copy));
        games.forEach(game -> challenges.getChildren().add(challenge(game, day, wins.get(game.id()))));
    }

    private Node challenge(Game game, LocalDate day, @Nullable Best win) {
        String notWon = day.equals(today)
                ? Text.orElse(game.id() + ".daily.about", Text.of("lobby.daily.waiting"))
                : Text.of("lobby.daily.missed");
        Label status = Labels.paragraph(win == null ? notWon : ResultWords.of(win), "caption");
        if (win != null) {
            status.setGraphic(new FontIcon(FontAwesomeSolid.CHECK_CIRCLE));
        }
        HBox row = row(
                win == null ? "strip" : "strip done",
                thumbnail(game),
                stretched(column("lines", Labels.of(Text.of(game.id() + ".title"), "strip-title"), status)));
        if (day.equals(today)) {
            Runnable play = () -> play(game);
            Button button = win == null
                    ? Buttons.primary("lobby.daily.play", FontAwesomeSolid.PLAY, play)
                    : Buttons.plain("lobby.daily.again", FontAwesomeSolid.REDO, play);
            button.setId("daily-" + game.id());
            button.setAccessibleHelp(Text.of(game.id() + ".title"));
            row.getChildren().add(button);
        }
        return row;
    }

    private void play(Game game) {
        // Copies, so that the way back doesn't keep this screen alive.
        List<Game> all = games;
        Clock time = clock;
        arcade.listDailiesWith(host -> new DailyScreen(host, all, time));
        arcade.show(game.daily(arcade, new Daily(today)));
    }

    private Node thumbnail(Game game) {
        return column("thumbnail", arcade.art().view(Cabinet.pictureOf(game.id()), 92, 69));
    }

    private String resultLine(LocalDate day) {
        List<String> parts = new ArrayList<>();
        parts.add(Text.of("lobby.daily.line", day.toString(), log.winsOn(day).size(), games.size()));
        for (Game game : games) {
            Best win = log.winsOn(day).get(game.id());
            if (win != null) {
                parts.add(Text.of(game.id() + ".title") + ": " + ResultWords.of(win));
            }
        }
        parts.add(Text.of("lobby.daily.streak", log.streakOn(day)));
        return String.join(" | ", parts);
    }
}
