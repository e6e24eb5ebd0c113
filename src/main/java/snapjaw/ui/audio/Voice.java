package snapjaw.ui.audio;

import static java.util.Objects.requireNonNullElse;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One layer of one note, while it sounds. */
final class Voice {
    private static final int A440 = 69;

    private final Cue cue;
    private final Layer layer;
    private final Envelope envelope;
    private final Oscillator oscillator;
    private final @Nullable SweptFilter filter;
    private final double baseFrequency;
    private final float left;
    private final float right;
    private int offset;
    private int age;

    /** The note starts {@code offset} frames into the first block. */
    Voice(Cue cue, Layer layer, int offset, SplittableRandom random) {
        this.cue = cue;
        this.layer = layer;
        this.offset = offset;
        double hertz = 440 * Pcm.ratio(cue.pitch() - A440) * requireNonNullElse(layer.ratio(), 1.0);
        baseFrequency = hertz / Pcm.RATE;
        envelope = Envelope.of(layer, (double) cue.length() / Pcm.RATE);
        oscillator = Oscillator.of(layer, baseFrequency, random);
        Layer.Filter shape = layer.filter();
        filter = shape == null ? null : new SweptFilter(shape);
        double level = cue.volume() * requireNonNullElse(layer.level(), 1.0);
        double angle = (cue.pan() + 1) * Math.PI / 4;
        left = (float) (level * Math.cos(angle));
        right = (float) (level * Math.sin(angle));
    }

    /** Adds a block to the stereo mix and to the reverb's mono input; false once it has died away. */
    boolean addTo(float[] mix, float[] send, float[] scratch) {
        int count = Pcm.BLOCK - offset;
        double now = (double) age / Pcm.RATE;
        age += count;
        double then = (double) age / Pcm.RATE;
        oscillator.fill(scratch, count, Math.min(0.49, baseFrequency * Pcm.ratio(bend(now))));
        if (filter != null) {
            filter.apply(scratch, count, now);
        }
        float gain = (float) envelope.at(now);
        float slope = ((float) envelope.at(then) - gain) / count;
        float sent = (float) cue.reverb() * (left + right);
        for (int i = 0; i < count; i++) {
            float sample = scratch[i] * (gain + slope * i);
            mix[2 * (offset + i)] += sample * left;
            mix[2 * (offset + i) + 1] += sample * right;
            send[offset + i] += sample * sent;
        }
        offset = 0;
        return !envelope.isOver(then);
    }

    /** Semitones away from the written pitch. */
    private double bend(double seconds) {
        double bend = cue.glide() * Math.min(1, seconds * Pcm.RATE / Math.max(1, cue.length()));
        Layer.Slide slide = layer.slide();
        if (slide != null) {
            bend += slide.semitones() * Envelope.fade(seconds, slide.time());
        }
        Layer.Vibrato vibrato = layer.vibrato();
        if (vibrato != null) {
            bend += vibrato.semitones() * Math.sin(2 * Math.PI * vibrato.rate() * seconds);
        }
        return bend;
    }
}
