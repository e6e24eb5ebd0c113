package snapjaw.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import snapjaw.core.Require;

/**
 * The people who share this computer, of whom one is signed in. Whoever takes a name that a guest has used in a game
 * for two takes over that guest's results.
 */
public final class Players {
    private static final String LISTED = """
            SELECT id, name, avatar, (SELECT total(wins + losses + ties) FROM totals WHERE player = id),
                   (SELECT count(*) FROM achievements WHERE player = id)
            FROM players WHERE avatar NOT NULL
            """;

    private final Database database;
    private final Settings settings;

    Players(Database database, Settings settings) {
        this.database = database;
        this.settings = settings;
    }

    /** Oldest first. There is always at least one. */
    public List<Player> all() {
        return database.read(sql -> sql.list(LISTED + "ORDER BY id", Players::read));
    }

    public Player current() {
        return database.read(sql -> sql.list(LISTED + "AND id = ?", Players::read, database.player(sql)))
                .getFirst();
    }

    /** Capital letters make no difference. */
    public Optional<Player> named(String name) {
        return database.read(sql -> sql.list(LISTED + "AND name = ?", Players::read, name)).stream()
                .findFirst();
    }

    public void signIn(Player player) {
        settings.forgetAfter(() -> database.signIn(player.id()));
    }

    public Player add(String name, Avatar avatar) {
        requireFree(name, 0);
        database.commit(sql -> describe(sql, idOf(sql, name), name, avatar));
        return named(name).orElseThrow();
    }

    public void change(Player player, String name, Avatar avatar) {
        requireFree(name, player.id());
        database.commit(sql -> {
            String guest = "(SELECT id FROM players WHERE name = ?1 AND avatar IS NULL)";
            sql.update("UPDATE results SET player = ?2 WHERE player = " + guest, name, player.id());
            sql.update("DELETE FROM players WHERE id = " + guest, name);
            describe(sql, player.id(), name, avatar);
            if (!name.equals(player.name())) {
                sql.update(
                        "UPDATE results SET opponent = ?1 WHERE opponent COLLATE NOCASE IN (?1, ?2)",
                        name,
                        player.name());
                Totals.rebuild(sql);
            }
        });
    }

    /** Removes the player with all that they have kept. The last player stays. */
    public void delete(Player player) {
        String command = "DELETE FROM players WHERE id = ? AND (SELECT count(avatar) FROM players) > 1";
        settings.forgetAfter(() -> database.commit(sql -> sql.update(command, player.id())));
    }

    /** The player or guest of a name, who is made a guest if new. */
    static int idOf(Sql sql, String name) throws SQLException {
        sql.update("INSERT OR IGNORE INTO players (name) VALUES (?)", name);
        return sql.list("SELECT id FROM players WHERE name = ?", row -> row.getInt(1), name)
                .getFirst();
    }

    static void describe(Sql sql, int id, String name, Avatar avatar) throws SQLException {
        sql.update("UPDATE players SET name = ?, avatar = ? WHERE id = ?", name, avatar.name(), id);
    }

    private void requireFree(String name, int forId) {
        Require.that("name", Player.isName(name), "problem.name.length", Player.LONGEST_NAME);
        Require.that("name", named(name).filter(other -> other.id() != forId).isEmpty(), "problem.name.taken");
    }

    private static Player read(ResultSet row) throws SQLException {
        return new Player(
                row.getInt(1), row.getString(2), Avatar.valueOf(row.getString(3)), row.getInt(4), row.getInt(5));
    }
}
