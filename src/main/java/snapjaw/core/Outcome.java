package snapjaw.core;

/** How a game stands. In a game for two, won and lost are as the side that moved first sees them. */
public enum Outcome {
    PLAYING,
    WON,
    LOST,
    DRAWN;

    public boolean isOver() {
        return this != PLAYING;
    }
}
