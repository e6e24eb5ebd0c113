package snapjaw.store;

/** The characters that a player can be. Their names are stored, so they never change. */
public enum Avatar {
    CROCODILE,
    FROG,
    MONKEY,
    TIGER,
    HIPPO,
    PARROT,
    SLOTH,
    PANDA
}
