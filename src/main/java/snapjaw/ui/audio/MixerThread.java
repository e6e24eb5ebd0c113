package snapjaw.ui.audio;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Feeds a speaker from a mixer. Other threads send it orders; while silent, it sleeps. */
final class MixerThread {
    private final BlockingQueue<Consumer<Mixer>> orders = new LinkedBlockingQueue<>();
    private final Thread thread;

    MixerThread(Speaker speaker) {
        thread = Thread.ofPlatform().name("audio-mixer").daemon().start(() -> feed(speaker, orders));
    }

    void send(Consumer<Mixer> order) {
        orders.add(order);
    }

    /** Ends the thread, which closes the speaker. */
    void stop() {
        send(mixer -> thread.interrupt());
    }

    private static void feed(Speaker speaker, BlockingQueue<Consumer<Mixer>> orders) {
        Mixer mixer = new Mixer();
        float[] block = Pcm.newBlock();
        try (speaker) {
            while (!Thread.currentThread().isInterrupted()) {
                if (!orders.isEmpty()) {
                    orders.remove().accept(mixer);
                } else if (mixer.isSilent()) {
                    speaker.rest();
                    orders.take().accept(mixer);
                } else {
                    mixer.render(block);
                    speaker.write(block);
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
