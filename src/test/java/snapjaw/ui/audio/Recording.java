package snapjaw.ui.audio;

import java.util.Arrays;
import java.util.function.Consumer;

/** Stereo samples captured for measuring. Positions are in frames. */
final class Recording {
    private final float[] samples;

    private Recording(float[] samples) {
        this.samples = samples;
    }

    static Recording of(Consumer<float[]> source, double seconds) {
        float[] block = Pcm.newBlock();
        float[] samples = new float[(Pcm.frames(seconds) / Pcm.BLOCK + 1) * block.length];
        for (int at = 0; at < samples.length; at += block.length) {
            source.accept(block);
            System.arraycopy(block, 0, samples, at, block.length);
        }
        return new Recording(samples);
    }

    static Recording of(Clip clip) {
        float[] samples = new float[2 * (clip.frames() - 1)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = clip.at(Math.floorDiv(i, 2), i % 2);
        }
        return new Recording(samples);
    }

    int frames() {
        return samples.length / 2;
    }

    Recording slice(int from, int to) {
        return new Recording(Arrays.copyOfRange(samples, 2 * from, 2 * Math.min(to, frames())));
    }

    double peak() {
        double peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    double offset() {
        double sum = 0;
        for (float sample : samples) {
            sum += sample;
        }
        return Math.abs(sum / samples.length);
    }

    double rms() {
        double sum = 0;
        for (float sample : samples) {
            sum += sample * sample;
        }
        return Math.sqrt(sum / samples.length);
    }

    /** The largest change from one sample to the next in the same channel. */
    double largestJump() {
        double jump = 0;
        for (int i = 2; i < samples.length; i++) {
            jump = Math.max(jump, Math.abs(samples[i] - samples[i - 2]));
        }
        return jump;
    }

    /** The pitch of a simple tone, from its upward crossings of zero. */
    double hertz() {
        int first = 0;
        int last = 0;
        int cycles = -1;
        for (int frame = 1; frame < frames(); frame++) {
            if (samples[2 * frame - 2] < 0 && samples[2 * frame] >= 0) {
                first = ++cycles == 0 ? frame : first;
                last = frame;
            }
        }
        return (double) cycles * Pcm.RATE / (last - first);
    }
}
