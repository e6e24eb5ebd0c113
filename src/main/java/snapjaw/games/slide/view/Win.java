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
import snapjaw.ui.Text;

/** A finished attempt, as it went into the store. Par is absent if the player was quicker than the coach. */
record Win(Attempt attempt, Result result, Optional<Par> par, Best before) {
    static Win record(Arcade arcade, Attempt attempt, long elapsed, Optional<Par> par) {
        Puzzle puzzle = attempt.puzzle();
        // Zero would read as "no time yet".
        long millis = Math.max(1, elapsed);
        int stars = attempt.stars(parOrLeast(puzzle, par));
        Best before = arcade.store().results().best(GAME, attempt.level());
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
        return new Win(attempt, result, par, before);
    }

    private static int parOrLeast(Puzzle puzzle, Optional<Par> par) {
        return par.map(Par::moves)
                .orElseGet(() -> puzzle.boards().stream()
                        .mapToInt(Board::distanceFromHome)
                        .sum());
    }

    boolean isPersonalBest() {
        return !attempt.isPractice()
                && !result.assisted()
                && before.millis() > 0
                && (result.millis() < before.millis() || result.moves() < before.moves());
    }

    /** What the frog makes of it: which best fell, or else how the stars stand. */
    String remark() {
        if (!isPersonalBest()) {
            int threeStars = Attempt.mostSlidesFor(Attempt.MOST_STARS, parOrLeast(attempt.puzzle(), par));
            return Text.of("slide.coach.won" + result.stars(), threeStars);
        }
        return result.millis() < before.millis()
                ? Text.of("slide.coach.quickest", Words.time(before.millis()))
                : Text.of("slide.coach.fewest", before.moves());
    }

    /** Whether it goes into the averages of its size and mode. */
    boolean counts() {
        return !result.assisted() && !attempt.isPractice() && !attempt.isDaily();
    }
}
