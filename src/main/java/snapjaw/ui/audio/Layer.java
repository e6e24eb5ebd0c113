package snapjaw.ui.audio;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One oscillator with its envelope and filter. An instrument is a list of layers that sound
 * together. Times are in seconds; docs/sound.md gives each field's meaning and default.
 */
record Layer(
        Wave wave,
        @Nullable Double level,
        @Nullable Double ratio,
        @Nullable List<Double> harmonics,
        @Nullable Double attack,
        @Nullable Double decay,
        @Nullable Double sustain,
        @Nullable Double release,
        @Nullable Slide slide,
        @Nullable Vibrato vibrato,
        @Nullable Fm fm,
        @Nullable Filter filter) {

    enum Wave {
        SINE,
        TRIANGLE,
        SAW,
        SQUARE,
        NOISE,
        PLUCK
    }

    /** The pitch starts this many semitones off, and settles on the note within the time. */
    record Slide(double semitones, double time) {}

    /** The pitch wavers by this many semitones each way, at a rate in hertz. */
    record Vibrato(double semitones, double rate) {}

    /** A sine at a multiple of the pitch bends the phase by a depth in radians, which dies away. */
    record Fm(double ratio, double depth, double decay) {}

    /** A two-pole filter whose cutoff, in hertz, may sweep to another over a time. */
    record Filter(
            Pass pass,
            double from,
            @Nullable Double to,
            @Nullable Double time,
            @Nullable Double q) {}

    enum Pass {
        LOW,
        BAND,
        HIGH
    }
}
