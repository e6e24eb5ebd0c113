package snapjaw.ui.audio;

/** The one sample format. A block is a {@code float[]} of left and right samples in turn. */
final class Pcm {
    /** Frames a second. */
    static final int RATE = 44_100;

    /** Frames in a block: 2.9 ms. Slides and filters move once a block, so more would be audible. */
    static final int BLOCK = 128;

    private Pcm() {}

    static float[] newBlock() {
        return new float[2 * BLOCK];
    }

    static int frames(double seconds) {
        return (int) Math.round(seconds * RATE);
    }

    /** The ratio of frequencies that an interval spans. */
    static double ratio(double semitones) {
        return Math.pow(2, semitones / 12);
    }
}
