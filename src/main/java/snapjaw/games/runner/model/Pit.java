package snapjaw.games.runner.model;

import snapjaw.core.Require;

/** A gap in the ground, from {@code x} units along its chunk. */
public record Pit(int x, int width) {
    public Pit {
        Require.range("x", x, 0, Chunk.MAX_LENGTH);
        Require.range("width", width, 80, Chunk.MAX_LENGTH);
    }

    public int end() {
        return x + width;
    }
}
