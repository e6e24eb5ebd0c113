package snapjaw.ui.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sums the music and the effects that are sounding. It belongs to one thread. */
final class Mixer {
    static final double DEFAULT_MUSIC_VOLUME = 0.4;

    private static final double FADE_OUT_SECONDS = 0.25;

    /** Two tempos never overlap, and the stall of a change of screen falls in the silence after the fade. */
    private static final int BETWEEN_TUNES = Pcm.frames(0.8);

    private static final double VOLUME_CHANGE_SECONDS = 0.03;
    private static final double DUCKING_SECONDS = 0.3;

    /** Music is 10 dB down under a jingle, whose tune would clash with it. */
    private static final double DUCKED = 0.32;

    private static final int MOST_EFFECTS = 32;

    /** Copies of an effect closer than this only sound like one louder copy. */
    private static final int SHORTEST_REPEAT = Pcm.frames(0.025);

    private final List<Playback> effects = new ArrayList<>();
    private final Fader leaving = new Fader(1, FADE_OUT_SECONDS);
    private final Fader effectsVolume = new Fader(1, VOLUME_CHANGE_SECONDS);
    private final Fader musicVolume = new Fader(DEFAULT_MUSIC_VOLUME, VOLUME_CHANGE_SECONDS);
    private final Fader master = new Fader(1, VOLUME_CHANGE_SECONDS);
    private final Fader ducking = new Fader(1, DUCKING_SECONDS);
    private final Limiter limiter = new Limiter();
    private final float[] musicBus = Pcm.newBlock();
    private @Nullable Synthesiser tune;
    private @Nullable Score nextTune;
    private int framesToNextTune;

    void play(Clip clip, double volume, double semitones) {
        double speed = Pcm.ratio(semitones);
        if (master.isSilent() || effectsVolume.isSilent()) {
            return;
        }
        for (Playback other : effects) {
            if (other.clip.equals(clip) && other.frame < SHORTEST_REPEAT * other.speed) {
                other.volume = Math.max(other.volume, (float) volume);
                return;
            }
        }
        if (effects.size() == MOST_EFFECTS) {
            effects.removeFirst();
        }
        effects.add(new Playback(clip, (float) volume, speed));
    }

    void changeTune(Score score) {
        if (tune == null || master.isSilent() || musicVolume.isSilent()) {
            begin(score);
        } else {
            nextTune = score;
            framesToNextTune = BETWEEN_TUNES;
            leaving.fadeTo(0);
        }
    }

    private void begin(Score score) {
        tune = new Synthesiser(score);
        nextTune = null;
        leaving.fadeTo(1);
        leaving.settle();
    }

    void setMuted(boolean muted) {
        set(master, muted ? 0 : 1);
    }

    void setMusicVolume(double volume) {
        set(musicVolume, volume);
    }

    void setEffectsVolume(double volume) {
        set(effectsVolume, volume);
    }

    /** Faders move only while there is sound, so one turned down in a silence would let the next sound begin. */
    private void set(Fader fader, double volume) {
        boolean silent = isSilent();
        fader.fadeTo(volume);
        if (silent && volume == 0) {
            fader.settle();
        }
    }

    /** Whether nothing will be heard until something changes. Silenced music waits where it is. */
    boolean isSilent() {
        return master.isSilent() || (effects.isEmpty() && (tune == null || musicVolume.isSilent()));
    }

    /** Overwrites the block with the next stretch of the mix. */
    void render(float[] block) {
        Arrays.fill(block, 0);
        effects.removeIf(effect -> !effect.addTo(block));
        effectsVolume.apply(block);
        if (!musicVolume.isSilent()) {
            addMusic(block);
        }
        limiter.apply(block);
        master.apply(block);
        if (master.isSilent()) {
            effects.clear();
        }
    }

    private void addMusic(float[] block) {
        if (nextTune != null) {
            framesToNextTune -= Pcm.BLOCK;
            if (framesToNextTune <= 0) {
                begin(nextTune);
            }
        }
        if (tune == null) {
            return;
        }
        tune.render(musicBus);
        leaving.apply(musicBus);
        ducking.fadeTo(effects.stream().anyMatch(Playback::ducks) ? DUCKED : 1);
        ducking.apply(musicBus);
        musicVolume.apply(musicBus);
        for (int i = 0; i < block.length; i++) {
            block[i] += musicBus[i];
        }
    }

    private static final class Playback {
        final Clip clip;
        final double speed;
        float volume;
        double frame;

        Playback(Clip clip, float volume, double speed) {
            this.clip = clip;
            this.volume = volume;
            this.speed = speed;
        }

        /** The second half of a jingle is its fading tail. */
        boolean ducks() {
            return clip.ducks() && frame < clip.frames() / 2.0;
        }

        /** False once the clip has ended. */
        boolean addTo(float[] block) {
            int last = clip.frames() - 1;
            for (int i = 0; i < block.length && frame < last; i += 2) {
                block[i] += volume * clip.at(frame, 0);
                block[i + 1] += volume * clip.at(frame, 1);
                frame += speed;
            }
            return frame < last;
        }
    }
}
