package snapjaw.games.runner.model;

/** The five lands, in the order that an endless course passes through them. */
public enum Biome {
    JUNGLE,
    MANGROVE,
    CAVE,
    RUINS,
    VOLCANO
}
