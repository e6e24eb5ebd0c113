package snapjaw.ui.audio;

/** Turns the mix down at once when it would clip, and back up slowly. */
final class Limiter {
    static final float CEILING = 0.95f;

    /** The share of the lost gain that returns each frame: most of it within 0.2 s. */
    private static final float RECOVERY = 1f / Pcm.frames(0.1);

    private float gain = 1;

    void apply(float[] block) {
        for (int i = 0; i < block.length; i += 2) {
            float peak = Math.max(Math.abs(block[i]), Math.abs(block[i + 1]));
            gain = Math.min(gain + (1 - gain) * RECOVERY, CEILING / peak);
            block[i] *= gain;
            block[i + 1] *= gain;
        }
    }
}
