package snapjaw.ui.audio;

/** Where the mix goes. */
interface Speaker extends AutoCloseable {
    /** Queues a block, and waits while the queue is full: this is what paces the mixer. */
    void write(float[] block);

    /** Plays out what is queued and stands by until the next write. */
    void rest();

    @Override
    void close();
}
