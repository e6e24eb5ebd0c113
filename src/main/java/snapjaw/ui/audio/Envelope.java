package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

/** A note's loudness over time: a straight attack, then an exponential decay and release. */
record Envelope(double attack, double decay, double sustain, double held, double release) {
    /** Below this, 60 dB down, a note can stop without a click. */
    private static final double INAUDIBLE = 0.001;

    /** A layer with no sustain and no release rings out like a bell, however short its note is. */
    static Envelope of(Layer layer, double noteSeconds) {
        double sustain = requireNonNullElse(layer.sustain(), 0.0);
        boolean rings = sustain == 0 && layer.release() == null;
        return new Envelope(
                requireNonNullElse(layer.attack(), 0.002),
                requireNonNullElse(layer.decay(), 0.3),
                sustain,
                rings ? Double.POSITIVE_INFINITY : noteSeconds,
                requireNonNullElse(layer.release(), 0.08));
    }

    /** Falls from 1 to 1% over the duration. */
    static double fade(double seconds, double duration) {
        return seconds <= 0 ? 1 : Math.exp(-4.6 * seconds / duration);
    }

    double at(double seconds) {
        double whileHeld = Math.min(seconds, held);
        double level =
                whileHeld < attack ? whileHeld / attack : sustain + (1 - sustain) * fade(whileHeld - attack, decay);
        return level * fade(seconds - held, release);
    }

    boolean isOver(double seconds) {
        return seconds > attack && at(seconds) < INAUDIBLE;
    }
}
