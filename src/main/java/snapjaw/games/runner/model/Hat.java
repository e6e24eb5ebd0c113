package snapjaw.games.runner.model;

/** Worn for its looks alone. It is part of the team so that replays and ghosts wear it too. */
public enum Hat {
    PARTY,
    FLOWERS,
    EXPLORER,
    PIRATE,
    PINEAPPLE,
    CROWN
}
