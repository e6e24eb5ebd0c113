package snapjaw.ui.audio;

import java.util.Arrays;

/** One side of a Schroeder reverb: damped echoes in parallel, smeared by all-pass delays. */
final class Reverb {
    /** Delays in frames. They are primes, so that the echoes seldom coincide. */
    private static final int[] ECHOES = {1129, 1283, 1427, 1559, 1693, 1847};

    private static final int[] SMEARS = {557, 347, 223};
    private static final int STEREO_SPREAD = 26;
    private static final float FEEDBACK = 0.82f;
    private static final float BRIGHTNESS = 0.6f;
    private static final float GAIN = 0.16f;

    private final int channel;
    private final Delay[] echoes;
    private final Delay[] smears;
    private final float[] damped = new float[ECHOES.length];

    Reverb(int channel) {
        this.channel = channel;
        echoes = delays(ECHOES, channel * STEREO_SPREAD);
        smears = delays(SMEARS, channel * STEREO_SPREAD);
    }

    void addTo(float[] mix, float[] send) {
        for (int i = 0; i < Pcm.BLOCK; i++) {
            float wet = 0;
            for (int e = 0; e < echoes.length; e++) {
                float echo = echoes[e].oldest();
                damped[e] += BRIGHTNESS * (echo - damped[e]);
                echoes[e].push(send[i] + FEEDBACK * damped[e]);
                wet += echo;
            }
            for (Delay smear : smears) {
                float delayed = smear.oldest();
                float fed = wet + 0.5f * delayed;
                smear.push(fed);
                wet = delayed - 0.5f * fed;
            }
            mix[2 * i + channel] += GAIN * wet;
        }
    }

    private static Delay[] delays(int[] lengths, int extra) {
        return Arrays.stream(lengths).mapToObj(n -> new Delay(n + extra)).toArray(Delay[]::new);
    }

    private static final class Delay {
        private final float[] ring;
        private int index;

        Delay(int frames) {
            ring = new float[frames];
        }

        float oldest() {
            return ring[index];
        }

        void push(float sample) {
            ring[index] = sample;
            index = index + 1 == ring.length ? 0 : index + 1;
        }
    }
}
