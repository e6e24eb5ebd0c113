package snapjaw.ui.audio;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Audio for window tests. It looks every sound up, as on a computer with a sound device, but synthesises next to none. */
public final class SilentAudio {
    private static final Clip ANY = Clip.of(Tones.of("sine", 69), 1, 0, false);

    private SilentAudio() {}

    public static Audio open() {
        return new Audio(() -> Optional.of(new SlowSpeaker()), SilentAudio::names);
    }

    private static Map<String, Clip> names(Bank bank) {
        return bank.effects().keySet().stream().collect(Collectors.toMap(name -> name, name -> ANY));
    }

    private static final class SlowSpeaker implements Speaker {
        @Override
        public void write(float[] block) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }

        @Override
        public void rest() {}

        @Override
        public void close() {}
    }
}
