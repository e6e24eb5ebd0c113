package snapjaw.games.runner.model;

/** Something to collect. */
public enum Treat {
    JELLY(10, 0),
    BIG_JELLY(150, 0),
    COIN(25, 0),
    SMALL_POTION(0, 12),
    LARGE_POTION(0, 35),
    /** Always the next letter that the runner lacks. */
    LETTER(200, 0),
    MAGNET(100, 0),
    GIANT(100, 0),
    BLAST(100, 0),
    SHIELD(100, 0),
    GOLD_RUSH(100, 0);

    private final int points;
    private final double energy;

    Treat(int points, double energy) {
        this.points = points;
        this.energy = energy;
    }

    /** Anything rarer than a jelly or a coin. */
    public boolean isGift() {
        return this != JELLY && this != COIN;
    }

    public int points() {
        return points;
    }

    public double energy() {
        return energy;
    }
}
