package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

/** A state-variable filter in the trapezoidal form, which stays stable while its cutoff moves. */
final class SweptFilter {
    private final Layer.Pass pass;
    private final double from;
    private final double to;
    private final double time;
    private final double damping;
    private double bandState;
    private double lowState;

    SweptFilter(Layer.Filter filter) {
        pass = filter.pass();
        from = filter.from();
        to = requireNonNullElse(filter.to(), from);
        time = requireNonNullElse(filter.time(), 0.2);
        damping = 1 / requireNonNullElse(filter.q(), 0.7);
    }

    /** Filters mono samples in place, with the cutoff as it is this long into the note. */
    void apply(float[] samples, int count, double seconds) {
        double cutoff = from * Math.pow(to / from, Math.min(1, seconds / time));
        double g = Math.tan(Math.PI * Math.min(cutoff / Pcm.RATE, 0.45));
        double scale = 1 / (1 + g * (g + damping));
        for (int i = 0; i < count; i++) {
            double high = (samples[i] - (damping + g) * bandState - lowState) * scale;
            double band = g * high + bandState;
            double low = g * band + lowState;
            bandState = 2 * band - bandState;
            lowState = 2 * low - lowState;
            double passed =
                    switch (pass) {
                        case LOW -> low;
                        case BAND -> band;
                        case HIGH -> high;
                    };
            samples[i] = (float) passed;
        }
    }
}
