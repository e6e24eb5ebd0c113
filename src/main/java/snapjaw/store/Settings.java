package snapjaw.store;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The current player's choices, by names such as {@code slide.hover}. Read once, then served from memory. */
public final class Settings {
    private final Database database;
    private @Nullable Map<String, String> loaded;

    Settings(Database database) {
        this.database = database;
    }

    public synchronized String text(String name, String fallback) {
        return values().getOrDefault(name, fallback);
    }

    public boolean flag(String name, boolean fallback) {
        return Boolean.parseBoolean(text(name, String.valueOf(fallback)));
    }

    public double number(String name, double fallback) {
        try {
            double number = Double.parseDouble(text(name, String.valueOf(fallback)));
            return Double.isFinite(number) ? number : fallback;
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    /** Stores the value as its {@code toString()}. */
    public synchronized void put(String name, Object value) {
        String text = value.toString();
        if (!text.equals(values().put(name, text))) {
            database.write(sql -> put(sql, database.player(sql), name, text));
        }
    }

    /** Makes a change after which other settings apply, such as a switch of player. */
    synchronized void forgetAfter(Runnable change) {
        change.run();
        loaded = null;
    }

    private Map<String, String> values() {
        if (loaded == null) {
            loaded = new HashMap<>(database.read(sql -> of(sql, database.player(sql))));
        }
        return loaded;
    }

    static Map<String, String> of(Sql sql, int player) throws SQLException {
        return sql.map("SELECT name, value FROM settings WHERE player = ?", row -> row.getString(2), player);
    }

    static void put(Sql sql, int player, String name, String value) throws SQLException {
        sql.update("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", player, name, value);
    }
}
