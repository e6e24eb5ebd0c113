package snapjaw.ui.scores;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import snapjaw.files.Sheet;
import snapjaw.store.Standing;
import snapjaw.ui.Text;

/** Lays standings out as a table. The window, the printer and the command line all show these. */
public final class ScoreSheets {
    private ScoreSheets() {}

    /** A column's heading is the text {@code ui.scores.KEY}. */
    record Column(String key, Function<Standing, Object> cell) {
        static final Column GAME = new Column("game", Standing::game);
        static final Column PLAYER = new Column("player", Standing::player);
        static final Column OPPONENT = new Column("opponent", Standing::opponent);
        static final Column BATTLES = new Column("battles", Standing::battles);
        static final Column WINS = new Column("wins", Standing::wins);
        static final Column LOSSES = new Column("losses", Standing::losses);
        static final Column TIES = new Column("ties", Standing::ties);
        static final Column BEST = new Column("best", Standing::bestScore);

        String heading() {
            return Text.of("ui.scores." + key);
        }
    }

    /** Every game in one table. Scripts read it, so its headings are the same in every language. */
    public static Sheet ofAllGames(List<Standing> standings) {
        return of(
                standings,
                List.of(
                        Column.GAME,
                        Column.PLAYER,
                        Column.BATTLES,
                        Column.WINS,
                        Column.LOSSES,
                        Column.TIES,
                        Column.BEST),
                Column::key);
    }

    static Sheet of(List<Standing> standings, List<Column> columns, Function<Column, String> heading) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream().map(heading).toList());
        for (Standing standing : standings) {
            rows.add(columns.stream()
                    .map(column -> column.cell().apply(standing).toString())
                    .toList());
        }
        return new Sheet(rows);
    }
}
