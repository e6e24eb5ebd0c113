package snapjaw.games.rope.model;

/** What has become of a fruit. */
public enum Fate {
    IN_PLAY,
    EATEN,
    SUNK,
    BURST,
    STOLEN,
    /** Left the stage, with no way back. */
    STRAYED,
    /** Still on the stage, but nothing that the player does can move it. */
    STUCK
}
