package snapjaw.store;

/** What a player must be told about their data. The game plays on in every case. */
public enum Trouble {
    /** The file was damaged or missing, and the backup took its place. */
    RESTORED,
    /** The file was damaged and has been kept aside; there was no sound backup. */
    STARTED_AFRESH,
    /** The file comes from a newer release and is left untouched; nothing is saved. */
    NEWER_RELEASE,
    /** The disk is full, or the folder can't be written to. */
    CANNOT_SAVE
}
