package snapjaw.ui.audio;

import java.util.SplittableRandom;

/**
 * A Karplus-Strong string: a loop of noise that grows smoother each time round. The loop has a
 * whole number of samples, so it is resampled to the exact pitch, which also lets the pitch slide.
 */
final class PluckedString implements Oscillator {
    /** Where the string is plucked, as a share of its length. Nearer the end is thinner. */
    private static final double PLUCK_POINT = 0.22;

    private static final double NOISINESS = 0.3;

    private final float[] loop;
    private int index;
    private float previous;
    private float current;
    private double between;

    PluckedString(double frequency, SplittableRandom random) {
        loop = new float[Math.max(4, (int) (1 / frequency))];
        float sum = 0;
        for (int i = 0; i < loop.length; i++) {
            double along = (double) i / loop.length;
            double pulled = Math.min(along / PLUCK_POINT, (1 - along) / (1 - PLUCK_POINT));
            loop[i] = (float) (1.6 * pulled + NOISINESS * random.nextDouble(-1, 1));
            sum += loop[i];
        }
        // The level on which the averaging settles. It counts the first sample by half, and must be zero.
        float mean = (sum - loop[0] / 2) / (loop.length - 0.5f);
        for (int i = 0; i < loop.length; i++) {
            loop[i] -= mean;
        }
    }

    @Override
    public void fill(float[] out, int count, double frequency) {
        // Averaging with the next sample shortens the period by half a sample.
        double speed = frequency * (loop.length - 0.5);
        for (int i = 0; i < count; i++) {
            between += speed;
            while (between >= 1) {
                between -= 1;
                advance();
            }
            out[i] = previous + (current - previous) * (float) between;
        }
    }

    private void advance() {
        int next = index + 1 == loop.length ? 0 : index + 1;
        previous = current;
        current = loop[index];
        loop[index] = 0.5f * (current + loop[next]);
        index = next;
    }
}
