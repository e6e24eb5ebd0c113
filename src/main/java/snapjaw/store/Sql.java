package snapjaw.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.core.DB;

/** A connection whose statements take their values as parameters, so that a player's text stays text. */
record Sql(Connection connection) implements AutoCloseable {
    /** How long to wait for a second copy of the game to finish its write. */
    private static final int BUSY_MILLIS = 20_000;

    @FunctionalInterface
    interface Reader<F, T> {
        T read(F from) throws SQLException;
    }

    @FunctionalInterface
    interface Change {
        void apply(Sql sql) throws SQLException;
    }

    static Sql open(String location) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.enforceForeignKeys(true);
        return new Sql(config.createConnection("jdbc:sqlite:" + location));
    }

    <T> List<T> list(String query, Reader<ResultSet, T> reader, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(query, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        }
    }

    /** The rows by the text in their first column. */
    <T> Map<String, T> map(String query, Reader<ResultSet, T> reader, @Nullable Object... values) throws SQLException {
        return list(query, row -> Map.entry(row.getString(1), reader.read(row)), values).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void update(String command, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(command, values)) {
            statement.executeUpdate();
        }
    }

    void script(String commands) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(commands);
        }
    }

    /** Replaces everything here with the contents of another database. */
    void copyFrom(String location) throws SQLException {
        int code = connection.unwrap(SQLiteConnection.class).getDatabase().restore("main", location, null);
        if (code != SQLiteErrorCode.SQLITE_OK.code) {
            throw DB.newSQLException(code, "Can't copy " + location);
        }
    }

    /** Applies all of a change or none of it. */
    void transaction(Change change) throws SQLException {
        script("BEGIN IMMEDIATE");
        try {
            change.apply(this);
            script("COMMIT");
        } catch (SQLException | RuntimeException failure) {
            try {
                script("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    private PreparedStatement prepare(String text, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(text);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
