package snapjaw.ui.scores;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import snapjaw.files.Sheet;
import snapjaw.store.Result;
import snapjaw.store.Results;
import snapjaw.store.Standing;
import snapjaw.ui.Text;
import snapjaw.ui.scores.Table.Column;

/** Lays out the results of one game, on one level or, if that is empty, on all. A measure that nobody has is left out. */
public record ScoreSheets(Results results, String game, String level) {
    static final int HISTORY_ROWS = 500;

    private static final int TOP_PLAYERS = 10;
    private static final Column<Standing> PLAYER = Column.player(Standing::player);
    private static final Column<Standing> BATTLES = Column.number("battles", Standing::battles);
    private static final Column<Standing> WINS = Column.number("wins", Standing::wins);
    private static final Column<Standing> LOSSES = Column.number("losses", Standing::losses);
    private static final Column<Standing> TIES = Column.number("ties", Standing::ties);
    private static final Column<Standing> BEST = Column.number("best", Standing::bestScore);

    /** Every game in one table. Scripts read it, so its headings are the same in every language. */
    public static Sheet ofAllGames(List<Standing> standings) {
        List<Column<Standing>> columns =
                List.of(Column.name("game", Standing::game), PLAYER, BATTLES, WINS, LOSSES, TIES, BEST);
        return new Table<>(standings, columns, false).sheet(Column::key);
    }

    Table<Standing> everyone() {
        List<Standing> rows = new ArrayList<>(results.standings(game, level));
        rows.sort(PLAYER.order());
        return new Table<>(rows, columnsFor(rows), false);
    }

    /** By best score, and then by wins; but a level played alone and for no score is a race. */
    Table<Standing> top() {
        List<Standing> rows = new ArrayList<>(results.standings(game, level));
        if (isRace(rows) && !any(rows, Standing::bestScore)) {
            rows.sort(Comparator.comparingLong(row -> row.quickest() == 0 ? Long.MAX_VALUE : row.quickest()));
        }
        return new Table<>(rows.stream().limit(TOP_PLAYERS).toList(), columnsFor(rows), true);
    }

    Table<Standing> rivals() {
        return new Table<>(
                results.headToHead(game, level),
                List.of(
                        PLAYER,
                        Column.name("opponent", row -> ResultWords.opponent(game, row.opponent())),
                        BATTLES,
                        WINS,
                        LOSSES,
                        TIES),
                false);
    }

    /** The current player's latest results, newest first. */
    Table<Result> history() {
        List<Result> rows = results.recent(game, level, HISTORY_ROWS).reversed();
        List<Column<Result>> columns = new ArrayList<>(List.of(
                new Column<>(
                        "when", Comparator.comparing(Result::finished), result -> Text.moment(result.finished()), true),
                Column.name("level", result -> ResultWords.level(game, result.level())),
                Column.name(
                        "outcome",
                        result -> ResultWords.outcome(result)
                                + (result.assisted() ? " · " + Text.of("ui.assisted") : ""))));
        if (any(rows, Result::stars)) {
            columns.add(Column.number("stars", Result::stars));
        }
        if (any(rows, Result::score)) {
            columns.add(Column.number("points", Result::score));
        }
        if (any(rows, Result::millis)) {
            columns.add(Column.time("time", Result::millis));
        }
        if (any(rows, Result::moves)) {
            columns.add(Column.number("moves", Result::moves));
        }
        return new Table<>(rows, columns, false);
    }

    static <T> boolean any(List<T> rows, ToLongFunction<T> measure) {
        return rows.stream().anyMatch(row -> measure.applyAsLong(row) > 0);
    }

    private List<Column<Standing>> columnsFor(List<Standing> rows) {
        boolean solitary = isSolitary(rows);
        List<Column<Standing>> columns = new ArrayList<>(
                solitary
                        ? List.of(PLAYER, Column.number("games", Standing::battles), WINS, LOSSES)
                        : List.of(PLAYER, BATTLES, WINS, LOSSES, TIES));
        if (solitary && any(rows, Standing::stars)) {
            columns.add(Column.number("stars", Standing::stars));
        }
        if (any(rows, Standing::bestScore)) {
            columns.add(BEST);
        }
        if (isRace(rows) && any(rows, Standing::quickest)) {
            columns.add(Column.time("quickest", Standing::quickest));
        }
        return columns;
    }

    private boolean isSolitary(List<Standing> rows) {
        return !rows.isEmpty() && results.headToHead(game, level).isEmpty();
    }

    /** Times compare only within a level. */
    private boolean isRace(List<Standing> rows) {
        return !level.isEmpty() && isSolitary(rows);
    }
}
