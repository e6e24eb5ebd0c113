package snapjaw.games.rope.model.cord;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Scene;

/** The frames of an attempt, so that rewinding shows them again without simulating anything. */
public final class Film {
    /** Three minutes. Older frames are dropped, and can't be rewound to. */
    private static final int MAX_FRAMES = 180 * Field.TICKS_PER_SECOND;

    /** About 60 MB of cord. A level of very many long ropes keeps fewer frames. */
    private static final long MAX_POINTS = 8_000_000;

    private static final int SETTLING_TICKS = 25;

    private final Deque<Frame> earlier = new ArrayDeque<>();
    private Frame current;

    /** Null after a rewind, until play goes on. */
    private @Nullable Cords cords;

    /** Starts with the cords already at rest. */
    public Film(Scene first) {
        current = new Frame(first, List.of());
        Cords settling = new Cords(current);
        for (int i = 0; i < SETTLING_TICKS; i++) {
            current = settling.step(first);
        }
        cords = settling;
    }

    /** Adds the next tick. */
    public void record(Scene scene) {
        if (cords == null) {
            cords = new Cords(current);
        }
        earlier.addLast(current);
        long points = current.strands().stream().mapToLong(Strand::size).sum();
        while (earlier.size() > MAX_FRAMES || earlier.size() * points > MAX_POINTS) {
            earlier.removeFirst();
        }
        current = cords.step(scene);
    }

    /** Drops the latest tick, and tells whether there was one to drop. */
    public boolean back() {
        if (earlier.isEmpty()) {
            return false;
        }
        current = earlier.removeLast();
        cords = null;
        return true;
    }

    /** The scenes that are kept, oldest first. */
    public List<Scene> scenes() {
        return Stream.concat(earlier.stream(), Stream.of(current))
                .map(Frame::scene)
                .toList();
    }

    public Frame current() {
        return current;
    }
}
