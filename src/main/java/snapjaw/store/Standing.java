package snapjaw.store;

/**
 * One row of a score table. The opponent is empty unless the table is head to head.
 *
 * @param stars the most on each level, added up
 * @param quickest the milliseconds of the quickest unassisted win, or zero
 */
public record Standing(
        String game,
        String player,
        String opponent,
        int wins,
        int losses,
        int ties,
        long bestScore,
        int stars,
        long quickest) {
    public int battles() {
        return wins + losses + ties;
    }
}
