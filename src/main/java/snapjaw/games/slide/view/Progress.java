package snapjaw.games.slide.view;

import static snapjaw.games.slide.model.SlideRules.GAME;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import snapjaw.games.slide.model.Grid;
import snapjaw.games.slide.model.Mode;
import snapjaw.games.slide.model.Puzzle;
import snapjaw.games.slide.model.Times;
import snapjaw.store.Best;
import snapjaw.store.Result;
import snapjaw.store.Store;

/** What the store holds of the player's puzzles. */
public record Progress(Store store) {
    /** Averages and the chart look back over this many solves. */
    private static final int REMEMBERED_SOLVES = 10_000;

    private static final String STARS = "slide.stars.";
    private static final String SHORTEST = "slide.shortestSolveCells";

    /** One level's bests, and its unassisted solves, oldest first. */
    public record Records(Best best, List<Result> solves) {
        static final Records NONE = new Records(Best.NONE, List.of());

        public Times times() {
            return new Times(solves.stream().map(Result::millis).toList());
        }

        OptionalLong quickest() {
            return best.millis() == 0 ? OptionalLong.empty() : OptionalLong.of(best.millis());
        }
    }

    public Records records(Mode mode, Grid grid) {
        String level = mode.level(grid);
        List<Result> solves = store.results().recent(GAME, level, REMEMBERED_SOLVES).stream()
                .filter(result -> !result.assisted())
                .toList();
        return new Records(store.results().best(GAME, level), solves);
    }

    Records records(Puzzle puzzle) {
        return records(puzzle.mode(), puzzle.grid());
    }

    public int stars(String picture) {
        return (int) store.settings().number(STARS + picture, 0);
    }

    void award(String picture, int stars) {
        store.settings().put(STARS + picture, Math.max(stars, stars(picture)));
    }

    /** The cells of the largest board that the player has solved, unaided, in the fewest possible moves. */
    public long largestShortestSolve() {
        return (long) store.settings().number(SHORTEST, 0);
    }

    void noteShortestSolve(Grid grid) {
        store.settings().put(SHORTEST, Math.max(grid.cells(), largestShortestSolve()));
    }

    /** Whether the player has yet to earn a star, on any picture or on numbers. */
    boolean isNewcomer() {
        return Stream.concat(Album.PAINTINGS.stream(), Stream.of(Album.PLAIN, Album.FRINGE, Album.PHOTO))
                .allMatch(picture -> stars(picture) == 0);
    }

    public long picturesFinished() {
        return Album.PAINTINGS.stream().filter(picture -> stars(picture) > 0).count();
    }
}
