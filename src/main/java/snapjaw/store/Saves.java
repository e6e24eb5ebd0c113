package snapjaw.store;

import java.util.Optional;
import snapjaw.files.Json;

/**
 * Named slots for whatever else a game keeps for the current player: an unfinished board, a purse, a ghost, a photo.
 * What a release has written here, every later release must be able to read.
 */
public final class Saves {
    private final Database database;

    Saves(Database database) {
        this.database = database;
    }

    public <T> Optional<T> load(String game, String slot, Class<T> type) {
        return loadBytes(game, slot).map(json -> Json.parse(json, "the saved " + game + " " + slot, type));
    }

    /** The value must be immutable: it is turned into JSON later, off the caller's thread. */
    public void save(String game, String slot, Object value) {
        database.write(sql -> put(game, slot, Json.bytes(value)).apply(sql));
    }

    public Optional<byte[]> loadBytes(String game, String slot) {
        String query = "SELECT content FROM saves WHERE player = ? AND game = ? AND slot = ?";
        return database.read(sql -> sql.list(query, row -> row.getBytes(1), Store.OWNER, game, slot)).stream()
                .findFirst();
    }

    public void saveBytes(String game, String slot, byte[] content) {
        database.write(put(game, slot, content));
    }

    public void delete(String game, String slot) {
        database.write(sql ->
                sql.update("DELETE FROM saves WHERE player = ? AND game = ? AND slot = ?", Store.OWNER, game, slot));
    }

    private static Sql.Change put(String game, String slot, byte[] content) {
        return sql -> sql.update("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?)", Store.OWNER, game, slot, content);
    }
}
