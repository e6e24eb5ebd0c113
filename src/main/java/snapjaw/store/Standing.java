package snapjaw.store;

/** One row of a score table. The opponent is empty unless the table is head to head. */
public record Standing(String game, String player, String opponent, int wins, int losses, int ties, long bestScore) {
    public int battles() {
        return wins + losses + ties;
    }
}
