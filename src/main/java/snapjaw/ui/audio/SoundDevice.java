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
    static final AudioFormat FORMAT = new AudioFormat(Pcm.RATE, 16, 2, true, false);
    static final int BLOCK_BYTES = Pcm.BLOCK * FORMAT.getFrameSize();

    /** 46 ms. Less answers sooner, but crackles when a garbage collection pauses the mixer. */
    private static final int QUEUED_BLOCKS = 16;

    private final SourceDataLine line;
    private final byte[] bytes = new byte[BLOCK_BYTES];
    private boolean running;

    private SoundDevice(SourceDataLine line) {
        this.line = line;
    }

    /** Empty when the computer has no sound output, or another program holds it. */
    static Optional<Speaker> open() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, QUEUED_BLOCKS * BLOCK_BYTES);
            return Optional.of(new SoundDevice(line));
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return Optional.empty();
        }
    }

    static void encode(float[] block, byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (float sample : block) {
            buffer.putShort((short) (sample * Short.MAX_VALUE));
        }
    }

    @Override
    public void write(float[] block) {
        if (!running) {
            line.start();
            running = true;
        }
        encode(block, bytes);
        if (line.write(bytes, 0, bytes.length) < bytes.length) {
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
