package snapjaw.games.rope.model;

/** The six worlds, in the order of the campaign. */
public enum Scenery {
    MORNING,
    MANGROVE,
    CAVE,
    STORM,
    SUNSET,
    NIGHT
}
