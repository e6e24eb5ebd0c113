package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/** A sine with its harmonics, all bent by an optional modulating sine. */
final class Sines implements Oscillator {
    private static final int TABLE_SIZE = 8192;
    private static final float[] TABLE = new float[TABLE_SIZE];
    private static final Layer.Fm NO_FM = new Layer.Fm(1, 0, 1);

    static {
        for (int i = 0; i < TABLE_SIZE; i++) {
            TABLE[i] = (float) Math.sin(2 * Math.PI * i / TABLE_SIZE);
        }
    }

    private final double[] harmonics;
    private final Layer.Fm fm;
    private final double depthKeptPerFrame;
    private double depthInCycles;
    private double phase;

    Sines(Layer layer) {
        List<Double> levels = requireNonNullElse(layer.harmonics(), List.of(1.0));
        harmonics = new double[levels.size()];
        for (int i = 0; i < harmonics.length; i++) {
            harmonics[i] = levels.get(i);
        }
        fm = requireNonNullElse(layer.fm(), NO_FM);
        depthInCycles = fm.depth() / (2 * Math.PI);
        depthKeptPerFrame = Envelope.fade(1.0 / Pcm.RATE, fm.decay());
    }

    @Override
    public void fill(float[] out, int count, double frequency) {
        // Harmonics above half the sample rate would fold back as unrelated tones.
        int audible = (int) Math.min(harmonics.length, 0.45 / frequency);
        if (depthInCycles < 1.0 / TABLE_SIZE) {
            depthInCycles = 0;
        }
        for (int i = 0; i < count; i++) {
            double bent = phase + depthInCycles * sine(phase * fm.ratio());
            double sum = 0;
            for (int h = 0; h < audible; h++) {
                sum += harmonics[h] * sine(bent * (h + 1));
            }
            out[i] = (float) sum;
            phase += frequency;
            depthInCycles *= depthKeptPerFrame;
        }
    }

    private static float sine(double cycles) {
        return TABLE[(int) ((long) (cycles * TABLE_SIZE) & (TABLE_SIZE - 1))];
    }
}
