package snapjaw.games.runner.model;

/** An idea that a chunk teaches, with a key and one line on screen. */
public enum Lesson {
    JUMP,
    DOUBLE_JUMP,
    SLIDE,
    DIVE,
    PIT,
    ENERGY,
    LETTERS,
    RISK,
    FALLING,
    FLIER,
    MOVING,
    SPRING,
    CRUMBLING,
    FLIGHT
}
