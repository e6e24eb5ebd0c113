package snapjaw.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import snapjaw.core.Replay;
import snapjaw.files.Json;

/** The replays that the current player keeps: the best on each level, and the latest of each game. */
public final class KeptReplays {
    private static final int LATEST_KEPT = 20;

    private static final String RANKED = """
            SELECT results.*,
                   row_number() OVER (PARTITION BY level
                       ORDER BY assisted, outcome <> 'WON', stars DESC, score DESC, millis, id) = 1 AS best,
                   row_number() OVER (ORDER BY finished_at DESC, id DESC) AS age
            FROM replays CROSS JOIN results ON id = result WHERE keeper = ? AND game = ?
            """;

    /** A replay that is there to be watched. */
    public record Entry(long id, Result result, boolean best) {}

    private final Database database;

    KeptReplays(Database database) {
        this.database = database;
    }

    /** Newest first. */
    public List<Entry> list(String game) {
        return database.read(sql -> sql.list(
                RANKED + "ORDER BY age",
                row -> new Entry(row.getLong("id"), Results.readResult(row), row.getBoolean("best")),
                database.player(sql),
                game));
    }

    /** The replay as JSON. */
    public Optional<byte[]> content(long id) {
        return database
                .read(sql -> sql.list("SELECT content FROM replays WHERE result = ?", row -> row.getBytes(1), id))
                .stream()
                .findFirst();
    }

    /** The best run on a level as JSON, for a ghost. It may come from older rules. */
    public Optional<byte[]> best(String game, String level) {
        return list(game).stream()
                .filter(entry -> entry.best() && entry.result().level().equals(level))
                .findFirst()
                .flatMap(entry -> content(entry.id()));
    }

    /** Attaches a replay to the result that was inserted last. */
    static void attach(Sql sql, int keeper, byte[] json) throws SQLException {
        sql.update("INSERT INTO replays VALUES ((SELECT max(id) FROM results), ?, ?)", keeper, json);
    }

    /** Attaches a replay, and lets go of any that it pushes out. */
    static void keep(Sql sql, int keeper, Replay<?, ?> replay) throws SQLException {
        attach(sql, keeper, Json.bytes(replay));
        sql.update(
                "DELETE FROM replays WHERE result IN (SELECT id FROM (" + RANKED + ") WHERE NOT best AND age > ?)",
                keeper,
                replay.game(),
                LATEST_KEPT);
    }
}
