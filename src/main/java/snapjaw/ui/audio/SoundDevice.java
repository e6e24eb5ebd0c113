package snapjaw.ui.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The computer's default sound output. */
final class SoundDevice implements Speaker {
    private static final AudioFormat FORMAT = new AudioFormat(Pcm.RATE, 16, 2, true, false);

    /** 46 ms. Less answers sooner, but crackles when a garbage collection pauses the mixer. */
    private static final int QUEUED_BLOCKS = 16;

    private final SourceDataLine line;
    private final ByteBuffer bytes =
            ByteBuffer.allocate(Pcm.BLOCK * FORMAT.getFrameSize()).order(ByteOrder.LITTLE_ENDIAN);
    private boolean running;

    private SoundDevice(SourceDataLine line) {
        this.line = line;
    }

    /** Empty when the computer has no sound output, or another program holds it. */
    static Optional<Speaker> open() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, QUEUED_BLOCKS * Pcm.BLOCK * FORMAT.getFrameSize());
            return Optional.of(new SoundDevice(line));
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return Optional.empty();
        }
    }

    @Override
    public void write(float[] block) {
        if (!running) {
            line.start();
            running = true;
        }
        bytes.clear();
        for (float sample : block) {
            bytes.putShort((short) (sample * Short.MAX_VALUE));
        }
        if (line.write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
            // An unplugged device refuses at once, and without a wait the mixer would spin.
            LockSupport.parkNanos(1_000_000_000L * Pcm.BLOCK / Pcm.RATE);
        }
    }

    @Override
    public void rest() {
        if (running) {
            line.drain();
            line.stop();
            running = false;
        }
    }

    @Override
    public void close() {
        line.close();
    }
}
