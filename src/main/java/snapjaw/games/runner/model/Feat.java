package snapjaw.games.runner.model;

/** Something that is counted during a run, for the result and for missions. */
public enum Feat {
    METRES,
    JELLIES,
    BIG_JELLIES,
    COINS,
    DOUBLE_JUMPS,
    SLIDES,
    SPRINGS,
    POTIONS,
    POWERS,
    SMASHES,
    FLIGHTS,
    FINISHES,
    /** Hits taken and falls into pits. */
    MISHAPS
}
