package snapjaw.ui.audio;

import java.util.ArrayList;
import java.util.List;

/** A rendered effect, scaled to the loudness that its author asked for. */
final class Clip {
    /** The root mean square of the loudest moment of an effect whose level is 1. */
    private static final double FULL_LOUDNESS = 0.25;

    /** Loudness is measured over about 46 ms, roughly as the ear does. */
    private static final int LOUDNESS_BLOCKS = 16;

    private static final double HIGHEST_PEAK = 0.85;

    /** The tail is cut where it stays 54 dB below the peak. */
    private static final double TAIL = 0.002;

    private static final int REVERB_BLOCKS = Pcm.frames(1) / Pcm.BLOCK;

    private final short[] samples;
    private final double vary;
    private final boolean ducks;

    private Clip(short[] samples, double vary, boolean ducks) {
        this.samples = samples;
        this.vary = vary;
        this.ducks = ducks;
    }

    static Clip of(Score score, double level, double vary, boolean ducks) {
        List<float[]> blocks = synthesise(score);
        double peak = blocks.stream().mapToDouble(Clip::peak).max().orElse(0);
        while (blocks.size() > 1 && peak(blocks.getLast()) <= TAIL * peak) {
            blocks.removeLast();
        }
        double gain = Math.min(level * FULL_LOUDNESS / loudness(blocks), HIGHEST_PEAK / peak);
        short[] samples = new short[blocks.size() * 2 * Pcm.BLOCK];
        int next = 0;
        for (float[] block : blocks) {
            for (float sample : block) {
                samples[next++] = (short) (sample * gain * Short.MAX_VALUE);
            }
        }
        return new Clip(samples, vary, ducks);
    }

    /** How far, in semitones each way, the pitch may stray each time that it plays. */
    double vary() {
        return vary;
    }

    /** Whether the music makes way for it. */
    boolean ducks() {
        return ducks;
    }

    int frames() {
        return samples.length / 2;
    }

    /** The sample at a position before the last frame, which may lie between two frames. */
    float at(double frame, int channel) {
        int whole = (int) frame;
        float first = samples[2 * whole + channel];
        float second = samples[2 * whole + 2 + channel];
        return (first + (second - first) * (float) (frame - whole)) / Short.MAX_VALUE;
    }

    private static List<float[]> synthesise(Score score) {
        Synthesiser synthesiser = new Synthesiser(score);
        List<float[]> blocks = new ArrayList<>();
        int sinceLastNote = 0;
        while (sinceLastNote < REVERB_BLOCKS) {
            float[] block = Pcm.newBlock();
            synthesiser.render(block);
            blocks.add(block);
            sinceLastNote += synthesiser.isFinished() ? 1 : 0;
        }
        return blocks;
    }

    private static double peak(float[] block) {
        float peak = 0;
        for (float sample : block) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    private static double loudness(List<float[]> blocks) {
        double[] energyBefore = new double[blocks.size() + 1];
        double most = 0;
        for (int i = 0; i < blocks.size(); i++) {
            energyBefore[i + 1] = energyBefore[i];
            for (float sample : blocks.get(i)) {
                energyBefore[i + 1] += sample * sample;
            }
            most = Math.max(most, energyBefore[i + 1] - energyBefore[Math.max(0, i + 1 - LOUDNESS_BLOCKS)]);
        }
        return Math.sqrt(most / (LOUDNESS_BLOCKS * 2 * Pcm.BLOCK));
    }
}
