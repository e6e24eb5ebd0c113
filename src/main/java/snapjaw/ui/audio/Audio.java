package snapjaw.ui.audio;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The arcade's effects and music. Every method returns at once and may be called from any thread.
 * Without a sound device they all do nothing. A bank is a folder of resources/sound, and an effect
 * is named with its bank, as in {@code "ui/click"}.
 */
public final class Audio implements AutoCloseable {
    public static final double USUAL_MUSIC_VOLUME = Mixer.DEFAULT_MUSIC_VOLUME;

    /** Semitones up a major scale. It stops where effects would grow shrill. */
    private static final int[] SCALE = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19};

    /** Opens the device, then reads and synthesises, in the order asked. */
    private final ThreadPoolExecutor loader = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("audio-loader").daemon().factory(),
            new ThreadPoolExecutor.DiscardPolicy());

    private final Map<String, Clip> clips = new ConcurrentHashMap<>();
    private final Function<Bank, Map<String, Clip>> renderer;
    private volatile @Nullable MixerThread output;

    // Only the loader touches these two.
    private final Set<String> loadedBanks = new HashSet<>();
    private String currentMusic = "";

    /** Starts to open the default sound device. */
    public Audio() {
        this(SoundDevice::open, Bank::render);
    }

    Audio(Supplier<Optional<Speaker>> device, Function<Bank, Map<String, Clip>> renderer) {
        this.renderer = renderer;
        loader.execute(() -> output = device.get().map(MixerThread::new).orElse(null));
    }

    /** Synthesises a bank's effects ahead of need. Otherwise the first of them plays late. */
    public void preload(String bank) {
        later(unused -> load(bank));
    }

    /** Plays an effect, at a slightly different pitch each time. */
    public void play(String effect) {
        play(effect, 1);
    }

    /** Plays an effect at a volume from 0 to 1, and at a slightly different pitch each time. */
    public void play(String effect, double volume) {
        start(effect, volume, clip -> clip.vary() * ThreadLocalRandom.current().nextDouble(-1, 1));
    }

    /** Plays an effect this many notes up a major scale: 0 is as written, and 11 is the top. */
    public void playStep(String effect, int step) {
        start(effect, 1, clip -> SCALE[Math.clamp(step, 0, SCALE.length - 1)]);
    }

    /** Fades the music out and starts a bank's loop, unless that is playing already. */
    public void music(String bank) {
        later(mixerThread -> {
            if (!bank.equals(currentMusic)) {
                Score score = Tune.read(bank).score();
                currentMusic = bank;
                mixerThread.send(mixer -> mixer.changeTune(score));
            }
        });
    }

    /** Silences everything, or lets it sound again. */
    public void setMuted(boolean muted) {
        later(mixerThread -> mixerThread.send(mixer -> mixer.setMuted(muted)));
    }

    /** From 0 to 1; it starts at 0.4. */
    public void setMusicVolume(double volume) {
        later(mixerThread -> mixerThread.send(mixer -> mixer.setMusicVolume(inRange(volume))));
    }

    /** From 0 to 1; it starts at 1. */
    public void setEffectsVolume(double volume) {
        later(mixerThread -> mixerThread.send(mixer -> mixer.setEffectsVolume(inRange(volume))));
    }

    /** Releases the device. Later calls do nothing. */
    @Override
    public void close() {
        later(MixerThread::stop);
        loader.shutdown();
    }

    private void start(String effect, double volume, ToDoubleFunction<Clip> semitones) {
        Consumer<MixerThread> play = mixerThread -> {
            Clip clip = clip(effect);
            mixerThread.send(mixer -> mixer.play(clip, inRange(volume), semitones.applyAsDouble(clip)));
        };
        MixerThread open = output;
        if (open != null && clips.containsKey(effect) && !loader.isShutdown()) {
            // A ready effect must not wait behind a bank that is being synthesised.
            play.accept(open);
        } else {
            later(play);
        }
    }

    private Clip clip(String effect) {
        if (!clips.containsKey(effect)) {
            load(effect.split("/", 2)[0]);
        }
        Clip clip = clips.get(effect);
        if (clip == null) {
            throw new IllegalArgumentException("There is no sound effect \"" + effect + "\"");
        }
        return clip;
    }

    private void load(String bank) {
        if (loadedBanks.add(bank)) {
            renderer.apply(Bank.read(bank)).forEach((name, clip) -> clips.put(bank + "/" + name, clip));
        }
    }

    /** Runs a job on the loader, if there is a device. */
    private void later(Consumer<MixerThread> job) {
        loader.execute(() -> {
            MixerThread open = output;
            if (open != null) {
                job.accept(open);
            }
        });
    }

    private static double inRange(double volume) {
        return volume > 0 ? Math.min(volume, 1) : 0;
    }
}
