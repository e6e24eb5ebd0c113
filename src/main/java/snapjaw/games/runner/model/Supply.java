package snapjaw.games.runner.model;

/** Something carried on an endless run. It is used by itself, and only when the run would otherwise end. */
public enum Supply {
    /** A large potion, for when the energy runs out. */
    FLASK,
    /** Lifts the runner out of a pit. */
    BALLOON
}
