package snapjaw.ui.audio;

/** Triangle, saw and square waves. Their jumps are rounded (polyBLEP) so that they don't alias. */
final class Edged implements Oscillator {
    private final Layer.Wave wave;
    private double phase = 0.25;

    Edged(Layer.Wave wave) {
        this.wave = wave;
    }

    @Override
    public void fill(float[] out, int count, double frequency) {
        for (int i = 0; i < count; i++) {
            double opposite = phase < 0.5 ? phase + 0.5 : phase - 0.5;
            double sample =
                    switch (wave) {
                        case SAW -> saw(phase, frequency);
                        case SQUARE -> saw(phase, frequency) - saw(opposite, frequency);
                        default -> 4 * Math.abs(phase - 0.5) - 1;
                    };
            out[i] = (float) sample;
            phase += frequency;
            if (phase >= 1) {
                phase -= 1;
            }
        }
    }

    private static double saw(double phase, double frequency) {
        double after = Math.max(0, 1 - phase / frequency);
        double before = Math.max(0, 1 - (1 - phase) / frequency);
        return 2 * phase - 1 + after * after - before * before;
    }
}
