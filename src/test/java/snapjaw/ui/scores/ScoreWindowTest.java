package snapjaw.ui.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javafx.scene.chart.XYChart;
import javafx.scene.control.TableView;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snapjaw.core.Outcome;
import snapjaw.store.Avatar;
import snapjaw.store.Result;
import snapjaw.ui.WindowTest;

class ScoreWindowTest extends WindowTest {
    @BeforeEach
    void playSomeGames() {
        store.results().add(beta(Outcome.WON, 90_000, false, 1));
        store.results().add(beta(Outcome.WON, 80_000, false, 2));
        store.players().signIn(store.players().add("Mina", Avatar.TIGER));
        store.results().add(new Result("alpha", "one", Outcome.WON, "", 500, 3, 0, 0, false, Instant.EPOCH));
        store.results().add(beta(Outcome.WON, 61_000, false, 3));
        store.results().add(beta(Outcome.LOST, 5000, false, 4));
        store.results().add(beta(Outcome.WON, 9000, true, 5));
    }

    @Test
    void aTypedNameGetsAnEndingUnlessItHasOne() {
        assertThat(PrintBar.named(home.resolve("mine"), ".csv")).hasFileName("mine.csv");
        assertThat(PrintBar.named(home.resolve("mine.TXT"), ".csv")).hasFileName("mine.TXT");
    }

    @Test
    void theWindowIsInProportionToTheArcade() {
        resize(1920, 1080);
        fx(() -> ScoreWindow.open(arcade, List.of("alpha"), ScoreWindow.Page.SCORE));
        assertThat(read(() -> Window.getWindows().getLast().getScene().getWidth()))
                .isEqualTo(1800);
    }

    @Test
    void aLevelWithNoScoreIsRankedByTheQuickestUnassistedWin() {
        assertThat(new ScoreSheets(store.results(), "beta", "4x4").top().sheet().rows())
                .containsExactly(
                        List.of("Player", "Games", "Wins", "Losses", "Quickest"),
                        List.of("Mina", "3", "2", "1", "1:01"),
                        List.of("Player", "2", "2", "0", "1:20"));
    }

    @Test
    void theHistoryIsTheCurrentPlayersNewestFirstAndMarksHelp() {
        assertThat(new ScoreSheets(store.results(), "beta", "")
                        .history()
                        .sheet()
                        .rows())
                .map(row -> row.subList(1, row.size()))
                .containsExactly(
                        List.of("Level", "Result", "Time"),
                        List.of("4×4", "Won · Assisted", "0:09"),
                        List.of("4×4", "Lost", "0:05"),
                        List.of("4×4", "Won", "1:01"));
    }

    @Test
    void theWindowOpensOnTheLastGamePlayedAndChartsIt() {
        fx(() -> ScoreWindow.open(arcade, List.of("alpha", "beta"), ScoreWindow.Page.SCORE));
        await(() ->
                robot.lookup(".table-view").queryAs(TableView.class).getItems().size() == 2);
        click("#scores-charts");
        await(() -> shows("Last 3 games"));
        assertThat(read(() -> values(".chart", 0))).containsExactly(61, 5, 9);
        assertThat(read(() -> values(".stacked-bar-chart", 0)))
                .hasSize(14)
                .filteredOn(wins -> wins > 0)
                .containsExactly(2);
        assertThat(read(() -> values(".stacked-bar-chart", 1)))
                .filteredOn(others -> others > 0)
                .containsExactly(1);
    }

    private List<Integer> values(String selector, int series) {
        XYChart<?, ?> chart = robot.lookup(selector).query();
        return chart.getData().get(series).getData().stream()
                .map(point -> ((Number) point.getYValue()).intValue())
                .toList();
    }

    /** Played early this morning, in order. */
    private static Result beta(Outcome outcome, long millis, boolean assisted, int order) {
        Instant dawn = LocalDate.now(ZoneId.systemDefault())
                .atStartOfDay(ZoneId.systemDefault())
                .toInstant();
        return new Result("beta", "4x4", outcome, "", 0, 0, millis, 0, assisted, dawn.plusMillis(order));
    }
}
