package snapjaw.games.runner.model;

/** Something that the whole team can be trained in. Like an ability, it only ever helps. */
public enum Skill {
    /** Running takes less energy. */
    STAMINA(4),
    /** Hits take less energy. */
    GRIT(5),
    /** Power-ups last longer. */
    FOCUS(10),
    /** Jellies score more. */
    APPETITE(10);

    public static final int TOP_RANK = 5;

    private final int percentPerRank;

    Skill(int percentPerRank) {
        this.percentPerRank = percentPerRank;
    }

    /** How much it helps. More would let an idle runner win a stage, and any change retires trained replays. */
    public int percentAt(int rank) {
        return rank * percentPerRank;
    }
}
