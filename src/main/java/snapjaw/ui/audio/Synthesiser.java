package snapjaw.ui.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays a score a block at a time. A loop is never recorded, so it takes no memory to speak of, and
 * its last notes and their reverb ring on across the join as they do across any bar line.
 */
final class Synthesiser {
    private final Score score;
    private final List<Voice> voices = new ArrayList<>();
    private final List<Reverb> reverbs = List.of(new Reverb(0), new Reverb(1));
    private final SplittableRandom random = new SplittableRandom(1);
    private final float[] send = new float[Pcm.BLOCK];
    private final float[] scratch = new float[Pcm.BLOCK];
    private int nextCue;
    private int position;

    Synthesiser(Score score) {
        this.score = score;
    }

    /** Overwrites the block with the next stretch of sound. */
    void render(float[] block) {
        Arrays.fill(block, 0);
        Arrays.fill(send, 0);
        startDueCues();
        if (score.loop() > 0 && position + Pcm.BLOCK >= score.loop()) {
            position -= score.loop();
            nextCue = 0;
            startDueCues();
        }
        position += Pcm.BLOCK;
        voices.removeIf(voice -> !voice.addTo(block, send, scratch));
        for (Reverb reverb : reverbs) {
            reverb.addTo(block, send);
        }
    }

    /** Whether every note of a score that plays once has ended. The reverb may still be ringing. */
    boolean isFinished() {
        return nextCue == score.cues().size() && voices.isEmpty();
    }

    private void startDueCues() {
        List<Cue> cues = score.cues();
        while (nextCue < cues.size() && cues.get(nextCue).start() < position + Pcm.BLOCK) {
            Cue cue = cues.get(nextCue++);
            for (Layer layer : cue.instrument()) {
                voices.add(new Voice(cue, layer, cue.start() - position, random));
            }
        }
    }
}
