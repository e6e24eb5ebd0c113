package snapjaw.games.slide.view;

import org.jspecify.annotations.Nullable;
import snapjaw.games.slide.model.Attempt;
import snapjaw.games.slide.model.Move;

/** An attempt while it is on the table: its clock, and its place on the shelf. */
final class Sitting {
    /** More play than this is not thrown away on a single key press. */
    private static final long PRECIOUS_MILLIS = 180_000;

    /** What can throw an attempt's stars away. */
    enum Risk {
        GIVING_UP,
        SOLVING
    }

    private final Attempt attempt;
    private final Stopwatch stopwatch;
    private final Shelf shelf;
    private @Nullable Risk warnedOf;

    /** The clock starts from {@code millis}. */
    Sitting(Attempt attempt, long millis, Shelf shelf) {
        this.attempt = attempt;
        this.shelf = shelf;
        stopwatch = new Stopwatch(millis);
    }

    Attempt attempt() {
        return attempt;
    }

    Stopwatch stopwatch() {
        return stopwatch;
    }

    void play(Move move) {
        attempt.play(move, stopwatch.millis());
        moved();
    }

    void undo() {
        attempt.undo();
        moved();
    }

    void redo() {
        attempt.redo(stopwatch.millis());
        moved();
    }

    private void moved() {
        warnedOf = null;
        if (attempt.isWon()) {
            stopwatch.stop();
            shelf.drop(attempt.level());
        } else {
            stopwatch.start();
        }
    }

    void save() {
        if (attempt.hasBegun() && !attempt.isWon()) {
            shelf.keep(attempt.save(stopwatch.millis()));
        }
    }

    /** A long attempt is risked only at the second asking, with no move between. */
    boolean confirms(Risk risk) {
        boolean confirmed = risk == warnedOf || attempt.isWon() || stopwatch.millis() < PRECIOUS_MILLIS;
        warnedOf = risk;
        return confirmed;
    }

    void giveUp() {
        if (attempt.hasBegun()) {
            shelf.drop(attempt.level());
        }
    }
}
