package snapjaw.games.jelly.model.gadgets;

import snapjaw.core.Vec;

/**
 * Something in a course that deserves a sound or a puff of dust.
 *
 * @param strength from 0 to 1, for the kinds that come in sizes
 */
public record Happening(Kind kind, Vec at, double strength) {
    /** What happened. */
    public enum Kind {
        JUMPED,
        LANDED,
        CHANGED_FORM,
        BOUNCED,
        SPLASHED,
        SMASHED,
        CRUMBLED,
        TOPPLED,
        SWITCHED,
        DOOR_MOVED,
        CHECKPOINT,
        FRUIT,
        BERRY,
        POPPED,
        RETURNED,
        WON
    }
}
