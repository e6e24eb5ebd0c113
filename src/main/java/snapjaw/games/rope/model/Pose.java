package snapjaw.games.rope.model;

import snapjaw.core.Vec;

/**
 * How a toy stands at one tick. Each toy's own comment says what the last three mean for it.
 *
 * @param angle degrees, clockwise
 * @param active whether it is there, open, out or switched on
 * @param amount from 0 to 1: how far along, or how much is left
 * @param countdown ticks until it next changes by itself, or {@link #NEVER}
 */
public record Pose(Vec at, double angle, boolean active, double amount, int countdown) {
    public static final int NEVER = Integer.MAX_VALUE;

    static Pose still(Vec at, double angle) {
        return new Pose(at, angle, true, 0, NEVER);
    }
}
