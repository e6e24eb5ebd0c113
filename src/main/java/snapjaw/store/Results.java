package snapjaw.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;

/** The history of finished games, and the bests and standings that follow from it. */
public final class Results {
    private static final String BESTS = """
            SELECT level, sum(wins) > 0, max(stars),
                   max(stars + (wins > 0)) > max(iif(assisted, 0, stars + (wins > 0))),
                   max(score) FILTER (WHERE NOT assisted), min(millis) FILTER (WHERE NOT assisted),
                   min(moves) FILTER (WHERE NOT assisted)
            FROM totals WHERE game = ? AND player = ? GROUP BY level
            """;

    /** A range, unlike a choice, can use the index on the game. Every text sorts before the empty blob. */
    private static final String STANDINGS = """
            WITH levels AS (
              SELECT game, player, iif(?3, opponent, '') AS versus, sum(wins) AS wins, sum(losses) AS losses,
                     sum(ties) AS ties, max(iif(assisted, 0, score)) AS score, max(stars) AS stars,
                     min(millis) FILTER (WHERE NOT assisted) AS millis
              FROM totals
              WHERE game BETWEEN ?1 AND iif(?1 = '', x'', ?1)
                AND ?2 IN (level, '') AND (opponent <> '' OR NOT ?3) AND opponent <> ?4
              GROUP BY game, player, level, versus)
            SELECT game, name, versus, sum(wins) AS won, sum(losses) AS lost, sum(ties) AS tied, max(score) AS best,
                   sum(stars) AS stars, min(millis) AS quickest
            FROM levels JOIN players ON players.id = player
            GROUP BY game, player, versus ORDER BY game, best DESC, won DESC, lost, tied DESC, name, versus
            """;

    private final Database database;

    Results(Database database) {
        this.database = database;
    }

    /** Records a result for the current player. */
    public void add(Result result) {
        database.write(sql -> insert(sql, database.player(sql), result));
    }

    /** Records a result for the current player, with the run that led to it. */
    public void add(Result result, Replay<?, ?> replay) {
        database.write(sql -> {
            insert(sql, database.player(sql), result);
            KeptReplays.keep(sql, database.player(sql), replay);
        });
    }

    /** Records a game between named players, all or nothing. A new name becomes a guest; the replay goes with the last. */
    public void add(SequencedMap<String, Result> resultsByPlayer, Replay<?, ?> replay) {
        database.write(sql -> {
            for (Map.Entry<String, Result> entry : resultsByPlayer.entrySet()) {
                insert(sql, Players.idOf(sql, entry.getKey()), entry.getValue());
            }
            KeptReplays.keep(sql, database.player(sql), replay);
        });
    }

    private static void insert(Sql sql, int player, Result result) throws SQLException {
        append(sql, player, result);
        Totals.addLatest(sql);
    }

    /** Leaves the totals to the caller. */
    static void append(Sql sql, int player, Result result) throws SQLException {
        sql.update(
                "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                player,
                result.game(),
                result.level(),
                result.opponent(),
                result.outcome().name(),
                result.score(),
                result.stars(),
                result.millis(),
                result.moves(),
                result.assisted(),
                result.finished().toEpochMilli());
    }

    /** The current player's progress in a game, by level. */
    public Map<String, Best> bests(String game) {
        return database.read(sql -> sql.map(BESTS, Results::readBest, game, database.player(sql)));
    }

    /** The current player's progress on each of some levels, in their order. */
    public List<Best> bests(String game, List<String> levels) {
        Map<String, Best> bests = bests(game);
        return levels.stream()
                .map(level -> bests.getOrDefault(level, Best.NONE))
                .toList();
    }

    public Best best(String game, String level) {
        return bests(game).getOrDefault(level, Best.NONE);
    }

    /** The current player's latest results on a level, oldest first. An empty level stands for all of them. */
    public List<Result> recent(String game, String level, int count) {
        String query = "SELECT * " + within(level) + " ORDER BY finished_at DESC, id DESC LIMIT ?";
        return database.read(sql -> sql.list(query, Results::readResult, database.player(sql), game, level, count))
                .reversed();
    }

    /** How the current player's games ended, from one moment until just before another. */
    public Map<Outcome, Integer> count(String game, String level, Instant from, Instant until) {
        String query =
                "SELECT outcome, count(*) " + within(level) + " AND finished_at >= ? AND finished_at < ? GROUP BY 1";
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        database.read(sql -> sql.map(
                        query,
                        row -> row.getInt(2),
                        database.player(sql),
                        game,
                        level,
                        from.toEpochMilli(),
                        until.toEpochMilli()))
                .forEach((outcome, count) -> counts.put(Outcome.valueOf(outcome), count));
        return counts;
    }

    /** The game that the current player finished last, or the empty text. */
    public String lastGame() {
        String query = """
                SELECT played FROM (SELECT DISTINCT game AS played FROM totals WHERE player = ?1)
                ORDER BY (SELECT max(finished_at) FROM results WHERE player = ?1 AND game = played) DESC LIMIT 1
                """;
        return database.read(sql -> sql.list(query, row -> row.getString(1), database.player(sql))).stream()
                .findFirst()
                .orElse("");
    }

    /** Two forms, each of which has an index. */
    private static String within(String level) {
        return "FROM results WHERE player = ? AND game = ? AND " + (level.isEmpty() ? "'' = ?" : "level = ?");
    }

    /** A row for each player and game, best first. An empty game or level stands for all of them. */
    public List<Standing> standings(String game, String level) {
        return database.read(sql -> sql.list(STANDINGS, Results::readStanding, game, level, false, Result.PRACTICE));
    }

    /** As {@link #standings}, with a row for each opponent. */
    public List<Standing> headToHead(String game, String level) {
        return database.read(sql -> sql.list(STANDINGS, Results::readStanding, game, level, true, Result.PRACTICE));
    }

    /** The levels of a game for which anyone has a result, practice aside. */
    public List<String> levelsPlayed(String game) {
        return database.read(sql -> sql.list(
                "SELECT DISTINCT level FROM totals WHERE game = ? AND opponent <> ? ORDER BY level",
                row -> row.getString(1),
                game,
                Result.PRACTICE));
    }

    private static Best readBest(ResultSet row) throws SQLException {
        return new Best(
                row.getBoolean(2), row.getInt(3), row.getBoolean(4), row.getLong(5), row.getLong(6), row.getInt(7));
    }

    static Result readResult(ResultSet row) throws SQLException {
        return new Result(
                row.getString("game"),
                row.getString("level"),
                Outcome.valueOf(row.getString("outcome")),
                row.getString("opponent"),
                row.getLong("score"),
                row.getInt("stars"),
                row.getLong("millis"),
                row.getInt("moves"),
                row.getBoolean("assisted"),
                Instant.ofEpochMilli(row.getLong("finished_at")));
    }

    private static Standing readStanding(ResultSet row) throws SQLException {
        return new Standing(
                row.getString("game"),
                row.getString("name"),
                row.getString("versus"),
                row.getInt("won"),
                row.getInt("lost"),
                row.getInt("tied"),
                row.getLong("best"),
                row.getInt("stars"),
                row.getLong("quickest"));
    }
}
