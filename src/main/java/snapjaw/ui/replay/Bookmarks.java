package snapjaw.ui.replay;

import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import snapjaw.core.Engine;
import snapjaw.core.FixedStep;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Simulation;

/**
 * Spare runs that stand ready along a replay, so that a jump need not simulate from the start. A simulation can't be
 * copied, so each is played to its place on its own, and is gone once taken. Any thread may use them.
 */
final class Bookmarks<L, I, E, S extends Simulation<I, E>> {
    private static final int LEAST_GAP = 30 * FixedStep.TICKS_PER_SECOND;

    /** Placing them all costs about half this many playings of the replay. */
    private static final int MOST_STRETCHES = 8;

    private final Engine<L, I, E, S> engine;
    private final Replay<L, I> replay;
    private final int gap;
    private final NavigableMap<Integer, Run<L, I, E, S>> ready = new ConcurrentSkipListMap<>();

    Bookmarks(Engine<L, I, E, S> engine, Replay<L, I> replay) {
        this.engine = engine;
        this.replay = replay;
        gap = Math.max(LEAST_GAP, Math.ceilDiv(replay.ticks(), MOST_STRETCHES));
    }

    /** The run with least to simulate before a tick: the one given, a bookmark, or a new one. */
    Run<L, I, E, S> closestBefore(int tick, Run<L, I, E, S> current) {
        boolean usable = current.tick() <= tick;
        Map.Entry<Integer, Run<L, I, E, S>> mark = ready.floorEntry(tick);
        if (mark != null && (!usable || mark.getKey() > current.tick())) {
            ready.remove(mark.getKey());
            return mark.getValue();
        }
        return usable ? current : engine.start(replay.level(), replay.seed());
    }

    /** Of the places that lack a bookmark, the one nearest to a tick. */
    Optional<Integer> emptyPlaceNear(int tick) {
        return IntStream.iterate(gap, place -> place < replay.ticks(), place -> place + gap)
                .filter(place -> !ready.containsKey(place))
                .boxed()
                .min(Comparator.comparingInt(place -> Math.abs(place - tick)));
    }

    void add(Run<L, I, E, S> run) {
        ready.put(run.tick(), run);
    }
}
