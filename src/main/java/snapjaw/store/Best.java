package snapjaw.store;

/**
 * A player's progress on one level. Score, time and moves come from unassisted results alone.
 *
 * @param assisted whether the win or the stars have only been reached with help
 * @param millis the quickest win, or zero
 * @param moves the shortest win, or zero
 */
public record Best(boolean won, int stars, boolean assisted, long score, long millis, int moves) {
    public static final Best NONE = new Best(false, 0, false, 0, 0, 0);
}
