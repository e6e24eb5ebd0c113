package snapjaw.store;

import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import snapjaw.files.Resources;

/** Brings a file up to date: {@code resources/db/N.sql} takes it from version N - 1 to N, and never changes once released. */
final class Migrations {
    static final int LATEST = 2;

    private Migrations() {}

    static int versionOf(Sql sql) throws SQLException {
        return sql.list("PRAGMA user_version", row -> row.getInt(1)).getFirst();
    }

    static void apply(Sql database) throws SQLException {
        if (versionOf(database) < LATEST) {
            database.transaction(sql -> {
                // Read again under the lock: a second copy of the game may have been quicker.
                for (int version = versionOf(sql) + 1; version <= LATEST; version++) {
                    sql.script(new String(Resources.read("db/" + version + ".sql"), StandardCharsets.UTF_8));
                    sql.script("PRAGMA user_version = " + version);
                }
            });
        }
    }
}
