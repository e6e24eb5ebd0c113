package snapjaw.shell.daily;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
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
    private final List<Game> games;
    private final LocalDate today;
    private final DailyLog log;
    private final VBox challenges = stretched(column("panel challenges"));

    public DailyScreen(Arcade arcade, List<Game> games, LocalDate today) {
        super(arcade, "lobby.daily");
        this.games = games;
        this.today = today;
        log = DailyLog.read(arcade.store(), games);
        Node streak = row(
                "streak",
                arcade.art().view("lobby/badges/flame", 68, 68),
                column(
                        "lines",
                        Labels.of(Text.of("lobby.daily.streak", log.streakOn(today)), "heading"),
                        Labels.of(Text.of("lobby.daily.longest", log.longestStreak()), "caption")));
        setBody(row(
                "columns", challenges, column("panel almanac", streak, new MonthView(log, today, this::list).node())));
        list(today);
    }

    @Override
    protected void shown() {
        focus(games.stream()
                .filter(game -> !log.winsOn(today).containsKey(game.id()))
                .map(game -> "daily-" + game.id())
                .findFirst()
                .orElse("lobby-daily-copy"));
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
        Label status = Labels.of(
                win == null
                        ? Text.of(day.equals(today) ? "lobby.daily.waiting" : "lobby.daily.missed")
                        : ResultWords.of(win),
                "caption");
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
        LocalDate day = today;
        arcade.listDailiesWith(host -> new DailyScreen(host, all, day));
        arcade.show(game.daily(arcade, new Daily(day)));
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
