package snapjaw.ui.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums the music and the effects that are sounding. It belongs to one thread. */
final class Mixer {
    static final double DEFAULT_MUSIC_VOLUME = 0.4;

    private static final double CROSS_FADE_SECONDS = 0.8;
    private static final double VOLUME_CHANGE_SECONDS = 0.03;
    private static final double DUCKING_SECONDS = 0.3;

    /** Music is 10 dB down under a jingle, whose tune would clash with it. */
    private static final double DUCKED = 0.32;

    private static final int MOST_EFFECTS = 32;

    /** Copies of an effect closer than this only sound like one louder copy. */
    private static final int SHORTEST_REPEAT = Pcm.frames(0.025);

    private final List<Playback> effects = new ArrayList<>();
    private final List<Music> tunes = new ArrayList<>();
    private final Fader effectsVolume = new Fader(1, VOLUME_CHANGE_SECONDS);
    private final Fader musicVolume = new Fader(DEFAULT_MUSIC_VOLUME, VOLUME_CHANGE_SECONDS);
    private final Fader master = new Fader(1, VOLUME_CHANGE_SECONDS);
    private final Fader ducking = new Fader(1, DUCKING_SECONDS);
    private final Limiter limiter = new Limiter();
    private final float[] musicBus = Pcm.newBlock();
    private final float[] scratch = Pcm.newBlock();

    private record Music(Synthesiser synthesiser, Fader fader) {}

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

    void crossFadeTo(Score score) {
        if (master.isSilent() || musicVolume.isSilent()) {
            tunes.clear();
        }
        Fader fader = new Fader(tunes.isEmpty() ? 1 : 0, CROSS_FADE_SECONDS);
        fader.fadeTo(1);
        tunes.forEach(old -> old.fader().fadeTo(0));
        tunes.add(new Music(new Synthesiser(score), fader));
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
        return master.isSilent() || (effects.isEmpty() && (tunes.isEmpty() || musicVolume.isSilent()));
    }

    /** Overwrites the block with the next stretch of the mix. */
    void render(float[] block) {
        Arrays.fill(block, 0);
        effects.removeIf(effect -> !effect.addTo(block));
        effectsVolume.apply(block);
        if (!musicVolume.isSilent()) {
            renderMusic();
            add(musicBus, block);
        }
        limiter.apply(block);
        master.apply(block);
        if (master.isSilent()) {
            effects.clear();
        }
    }

    private void renderMusic() {
        Arrays.fill(musicBus, 0);
        for (Music tune : tunes) {
            tune.synthesiser().render(scratch);
            tune.fader().apply(scratch);
            add(scratch, musicBus);
        }
        tunes.removeIf(tune -> tune.fader().isSilent());
        ducking.fadeTo(effects.stream().anyMatch(Playback::ducks) ? DUCKED : 1);
        ducking.apply(musicBus);
        musicVolume.apply(musicBus);
    }

    private static void add(float[] from, float[] to) {
        for (int i = 0; i < to.length; i++) {
            to[i] += from[i];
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
