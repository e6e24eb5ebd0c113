package snapjaw.ui.audio;

import java.util.SplittableRandom;

/** The raw waveform of one layer of one note. */
interface Oscillator {
    /** Writes the next {@code count} mono samples, at a frequency in cycles a frame. */
    void fill(float[] out, int count, double frequency);

    static Oscillator of(Layer layer, double frequency, SplittableRandom random) {
        return switch (layer.wave()) {
            case SINE -> new Sines(layer);
            case TRIANGLE, SAW, SQUARE -> new Edged(layer.wave());
            case PLUCK -> new PluckedString(frequency, random);
            case NOISE ->
                (out, count, unused) -> {
                    for (int i = 0; i < count; i++) {
                        out[i] = 2 * random.nextFloat() - 1;
                    }
                };
        };
    }
}
