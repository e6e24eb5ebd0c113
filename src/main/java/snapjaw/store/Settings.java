package snapjaw.store;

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
        return Double.parseDouble(text(name, String.valueOf(fallback)));
    }

    /** Stores the value as its {@code toString()}. */
    public synchronized void put(String name, Object value) {
        String text = value.toString();
        if (!text.equals(values().put(name, text))) {
            database.write(
                    sql -> sql.update("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", Store.OWNER, name, text));
        }
    }

    private Map<String, String> values() {
        if (loaded == null) {
            Map<String, String> values = new HashMap<>();
            database.read(sql -> sql.list(
                            "SELECT name, value FROM settings WHERE player = ?",
                            row -> Map.entry(row.getString(1), row.getString(2)),
                            Store.OWNER))
                    .forEach(entry -> values.put(entry.getKey(), entry.getValue()));
            loaded = values;
        }
        return loaded;
    }
}
