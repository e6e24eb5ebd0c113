package snapjaw.store;

import java.sql.SQLException;

/** Keeps the running totals in step with the results. */
final class Totals {
    private static final String ADD = """
            INSERT INTO totals
            SELECT player, game, level, opponent, assisted, outcome = 'WON', outcome = 'LOST', outcome = 'DRAWN', score,
                   iif(outcome = 'WON', stars, 0), iif(outcome = 'WON', millis, NULL), iif(outcome = 'WON', moves, NULL)
            FROM results WHERE %s
            ON CONFLICT DO UPDATE SET
              wins = wins + excluded.wins, losses = losses + excluded.losses, ties = ties + excluded.ties,
              score = max(score, excluded.score), stars = max(stars, excluded.stars),
              millis = coalesce(min(millis, excluded.millis), millis, excluded.millis),
              moves = coalesce(min(moves, excluded.moves), moves, excluded.moves)
            """;

    private Totals() {}

    static void addLatest(Sql sql) throws SQLException {
        sql.update(ADD.replace("%s", "id = last_insert_rowid()"));
    }

    static void rebuild(Sql sql) throws SQLException {
        sql.update("DELETE FROM totals");
        sql.update(ADD.replace("%s", "true"));
    }
}
