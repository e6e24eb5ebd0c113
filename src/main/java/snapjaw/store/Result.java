package snapjaw.store;

import java.time.Instant;
import snapjaw.core.Outcome;

/**
 * One finished attempt, as its player sees it.
 *
 * @param level a level's id, or whatever else results are compared within: a board size, a variant
 * @param opponent empty in a game for one
 * @param assisted whether a hint, a rewind or the like helped; such a result earns stars but sets no record
 */
public record Result(
        String game,
        String level,
        Outcome outcome,
        String opponent,
        long score,
        int stars,
        long millis,
        int moves,
        boolean assisted,
        Instant finished) {

    /** Stands in the opponent's place. It is too long to be anyone's name. */
    public static final String PRACTICE = "(practice)";

    public static Result of(String game, String level, Outcome outcome) {
        return new Result(game, level, outcome, "", 0, 0, 0, 0, false, Instant.now());
    }

    public Result against(String name) {
        return new Result(game, level, outcome, name, score, stars, millis, moves, assisted, finished);
    }

    /** A puzzle or a drill in a game for two: it earns stars, but is no battle in the score tables. */
    public Result asPractice() {
        return against(PRACTICE);
    }

    public Result scoring(long points, int earnedStars) {
        return new Result(game, level, outcome, opponent, points, earnedStars, millis, moves, assisted, finished);
    }

    public Result taking(long timeMillis, int moveCount) {
        return new Result(game, level, outcome, opponent, score, stars, timeMillis, moveCount, assisted, finished);
    }

    public Result assistedIf(boolean helped) {
        return new Result(game, level, outcome, opponent, score, stars, millis, moves, helped, finished);
    }
}
