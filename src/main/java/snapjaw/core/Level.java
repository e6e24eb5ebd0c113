package snapjaw.core;

/** What every game's level record has in common. */
public interface Level {
    /** The title that players see. */
    String name();
}
