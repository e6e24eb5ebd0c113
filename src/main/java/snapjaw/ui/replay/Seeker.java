package snapjaw.ui.replay;

import java.util.function.Consumer;
import snapjaw.core.Cancellation;
import snapjaw.core.Engine;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.core.Simulation;
import snapjaw.ui.Job;
import snapjaw.ui.Screen;

/**
 * Takes a replay to a tick, off the UI thread, from where the run stands or from a bookmark. The goal may move
 * meanwhile, as it does under a dragged thumb, and no work that leads towards it is lost.
 */
final class Seeker<L, I, E, S extends Simulation<I, E>> {
    private final Screen screen;
    private final Engine<L, I, E, S> engine;
    private final Replay<L, I> replay;
    private final Consumer<Run<L, I, E, S>> arrived;
    private final Bookmarks<L, I, E, S> bookmarks;
    private Job marking = Job.NONE;
    private volatile int goal;
    private boolean busy;

    /** {@code arrived} may also get a run that stands at an earlier goal, to show on the way. */
    Seeker(Screen screen, Engine<L, I, E, S> engine, Replay<L, I> replay, Consumer<Run<L, I, E, S>> arrived) {
        this.screen = screen;
        this.engine = engine;
        this.replay = replay;
        this.arrived = arrived;
        bookmarks = new Bookmarks<>(engine, replay);
    }

    /** Places the missing bookmarks one after another, until a jump needs the processor. */
    void placeBookmarks() {
        marking.cancel();
        bookmarks.emptyPlaceNear(goal).ifPresent(place -> {
            marking = screen.inBackground(() -> engine.playTo(replay, place), run -> {
                bookmarks.add(run);
                placeBookmarks();
            });
        });
    }

    /** While this is true, another thread has the run, and nothing else may read it. */
    boolean isBusy() {
        return busy;
    }

    int goal() {
        return goal;
    }

    void seek(Run<L, I, E, S> from, int tick) {
        goal = tick;
        if (!busy) {
            busy = true;
            marking.cancel();
            screen.inBackground(() -> travel(from), this::handBack);
        }
    }

    private Run<L, I, E, S> travel(Run<L, I, E, S> from) {
        Run<L, I, E, S> run = from;
        for (int wanted = goal; run.tick() != wanted; wanted = goal) {
            Cancellation.check();
            run = bookmarks.closestBefore(wanted, run);
            if (run.tick() < wanted) {
                run.step(replay.inputAt(run.tick(), engine.idle()));
            }
        }
        return run;
    }

    private void handBack(Run<L, I, E, S> run) {
        busy = false;
        boolean behind = run.tick() != goal;
        arrived.accept(run);
        if (behind) {
            seek(run, goal);
        } else if (!busy) {
            placeBookmarks();
        }
    }
}
