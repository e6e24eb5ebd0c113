package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.util.Optional;
import snapjaw.core.Outcome;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Board;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;

/** A finished attempt, as it went into the store. Par is absent if the player was quicker than the coach. */
record Win(Attempt attempt, Result result, Optional<Par> par, boolean personalBest) {
    static Win record(Arcade arcade, Attempt attempt, long elapsed, Optional<Par> par) {
        Puzzle puzzle = attempt.puzzle();
        // Zero would read as "no time yet".
        long millis = Math.max(1, elapsed);
        int leastPar =
                puzzle.boards().stream().mapToInt(Board::distanceFromHome).sum();
        int stars = attempt.stars(par.map(Par::moves).orElse(leastPar));
        Best before = arcade.store().results().best(GAME, attempt.level());
        boolean personalBest = !attempt.isPractice()
                && before.millis() > 0
                && (millis < before.millis() || attempt.slides() < before.moves());
        Result result = Result.of(GAME, attempt.level(), Outcome.WON)
                .scoring(0, stars)
                .taking(millis, attempt.slides())
                .assistedIf(attempt.isAssisted());
        Progress progress = new Progress(arcade.store());
        progress.award(puzzle.picture(), stars);
        // A typed board that is a move or two from home is no feat.
        boolean mixed = attempt.slides() >= puzzle.grid().cells();
        if (mixed && !attempt.isAssisted() && par.equals(Optional.of(new Par(attempt.slides(), true)))) {
            progress.noteShortestSolve(puzzle.grid());
        }
        arcade.record(result, attempt.replay());
        return new Win(attempt, result, par, personalBest);
    }

    /** Whether it goes into the averages of its size and mode. */
    boolean counts() {
        return !result.assisted() && !attempt.isPractice() && !attempt.isDaily();
    }
}
