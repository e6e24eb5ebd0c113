package snapjaw.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;

/** The achievements that have been earned. One stays earned even if its rule changes. */
public final class Awards {
    private final Database database;

    Awards(Database database) {
        this.database = database;
    }

    /** When the current player earned each, by its key. */
    public Map<String, Instant> earned() {
        return database.read(sql -> sql.map(
                "SELECT name, earned_at FROM achievements WHERE player = ?",
                row -> Instant.ofEpochMilli(row.getLong(2)),
                database.player(sql)));
    }

    public void give(Player player, String key, Instant when) {
        database.write(sql -> give(sql, player.id(), key, when.toEpochMilli()));
    }

    /** The earliest date stands. */
    static void give(Sql sql, int player, String key, long epochMillis) throws SQLException {
        sql.update("""
                INSERT INTO achievements SELECT id, ?, ? FROM players WHERE id = ?
                ON CONFLICT DO UPDATE SET earned_at = min(earned_at, excluded.earned_at)
                """, key, epochMillis, player);
    }
}
