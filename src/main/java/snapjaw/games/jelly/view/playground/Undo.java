package snapjaw.games.jelly.view.playground;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.view.blob.Skin;

/** The box as it stood before each of the player's last few changes. */
final class Undo {
    private static final int DEPTH = 30;

    /** A box, with the player's pictures that its blobs wear. */
    record Moment(Layout layout, Map<Integer, Skin> pictures) {}

    private final Deque<Moment> moments = new ArrayDeque<>();

    void remember(Moment moment) {
        moments.addLast(moment);
        if (moments.size() > DEPTH) {
            moments.removeFirst();
        }
    }

    Optional<Moment> takeLast() {
        return Optional.ofNullable(moments.pollLast());
    }
}
