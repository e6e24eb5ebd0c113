package snapjaw.games.runner.model;

/** Decides what comes next on a course. */
interface Itinerary {
    Section next(double origin);

    /** Where the finish line is, or infinity. */
    double finish();

    /** How many jellies lie before the finish, or zero if there is none. */
    int jellies();
}
