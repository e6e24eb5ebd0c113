package snapjaw.ui.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AudioTest {
    private final FakeSpeaker speaker = new FakeSpeaker();

    @Test
    void playsAnEffectThenRestsThenCloses() throws InterruptedException {
        Audio audio = new Audio(() -> Optional.of(speaker), Bank::render);
        audio.play("ui/click");
        assertThat(speaker.stretches.take()).isBetween(Pcm.frames(0.05), Pcm.frames(1.5));
        audio.close();
        speaker.closed.await();
        audio.play("ui/click");
        assertThat(speaker.stretches).isEmpty();
    }

    @Test
    void aHigherStepPlaysFaster() throws InterruptedException {
        try (Audio audio = new Audio(() -> Optional.of(speaker), Bank::render)) {
            audio.playStep("ui/star", 0);
            double written = speaker.stretches.take();
            audio.playStep("ui/star", 7);
            assertThat(written / speaker.stretches.take()).isBetween(1.98, 2.02);
        }
    }

    @Test
    void withoutADeviceNothingIsLoadedAndNothingFails() throws InterruptedException {
        BlockingQueue<Throwable> failures = new LinkedBlockingQueue<>();
        CompletableFuture<Thread> loader = new CompletableFuture<>();
        try (Audio audio = new Audio(
                () -> {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> failures.add(e));
                    loader.complete(Thread.currentThread());
                    return Optional.empty();
                },
                Bank::render)) {
            // These would fail if they were read.
            audio.preload("missing");
            audio.music("missing");
            audio.setMuted(true);
        }
        loader.join().join();
        assertThat(failures).isEmpty();
    }

    private static final class FakeSpeaker implements Speaker {
        /** The frames in each unbroken stretch of sound. */
        final BlockingQueue<Integer> stretches = new LinkedBlockingQueue<>();

        final CountDownLatch closed = new CountDownLatch(1);
        private int frames;

        @Override
        public void write(float[] block) {
            frames += Pcm.BLOCK;
        }

        @Override
        public void rest() {
            if (frames > 0) {
                stretches.add(frames);
                frames = 0;
            }
        }

        @Override
        public void close() {
            closed.countDown();
        }
    }
}
