package snapjaw.store;

import java.sql.SQLException;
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
        database.write(sql -> put(sql, database.player(sql), game, slot, Json.bytes(value)));
    }

    public Optional<byte[]> loadBytes(String game, String slot) {
        String query = "SELECT content FROM saves WHERE player = ? AND game = ? AND slot = ?";
        return database.read(sql -> sql.list(query, row -> row.getBytes(1), database.player(sql), game, slot)).stream()
                .findFirst();
    }

    public void saveBytes(String game, String slot, byte[] content) {
        database.write(sql -> put(sql, database.player(sql), game, slot, content));
    }

    public void delete(String game, String slot) {
        database.write(sql -> sql.update(
                "DELETE FROM saves WHERE player = ? AND game = ? AND slot = ?", database.player(sql), game, slot));
    }

    static void put(Sql sql, int player, String game, String slot, byte[] content) throws SQLException {
        sql.update("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?)", player, game, slot, content);
    }
}
