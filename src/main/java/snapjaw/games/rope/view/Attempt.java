package snapjaw.games.rope.view;

import java.util.List;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.solver.Trial;
import snapjaw.ui.RunView;

/** One try at a level, which can be wound back. */
final class Attempt {
    /** Rewinding starts at the speed of play, for fine control, and gains this many ticks a tick each half second. */
    private static final int GAIN_TICKS = 30;

    private static final int FASTEST_REWIND = 8;
    private static final int TICKS_PER_WHIRR = 7;

    private final RunView.Host host;
    private final RopeView view;
    private Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run;
    private int rewinding;
    private int ticksOver;
    private boolean assisted;
    private String missKey = "";

    Attempt(RunView.Host host, Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run) {
        this.host = host;
        this.run = run;
        view = new RopeView(host, run);
    }

    List<RopeEvent> step(RopeInput input) {
        settle();
        ticksOver = scene().outcome().isOver() ? ticksOver + 1 : 0;
        List<RopeEvent> events = run.step(input);
        view.ticked(input, events);
        if (ticksOver == 0 && scene().outcome() == Outcome.LOST) {
            missKey = Miss.textKey(run.level(), view.scenes());
        }
        return events;
    }

    /** Goes back for one tick of real time, and tells whether there was anywhere to go. */
    boolean rewind(int notBefore) {
        int from = scene().tick();
        view.back(Math.min(from - notBefore, Math.min(FASTEST_REWIND, 1 + rewinding / GAIN_TICKS)));
        boolean moved = scene().tick() < from;
        if (moved && rewinding++ % TICKS_PER_WHIRR == 0) {
            host.arcade().audio().play("rope/rewind");
        }
        ticksOver = Math.max(0, ticksOver - (from - scene().tick()));
        assisted |= moved;
        return moved;
    }

    /** Lets a tick of real time pass in which the level stands still. */
    void hold() {
        settle();
        view.idle();
    }

    /** Rewinding only shows old frames. The rules catch up once it stops, by simulating again from the start. */
    private void settle() {
        rewinding = 0;
        if (scene().tick() < run.tick()) {
            run = run.rewoundTo(scene().tick());
            view.follow(run);
        }
    }

    Replay<RopeLevel, RopeInput> replay() {
        settle();
        return run.replay();
    }

    /** Another attempt that stands where this one once did. */
    Attempt takenBackTo(int tick) {
        return new Attempt(host, run.rewoundTo(tick));
    }

    void markAssisted() {
        assisted = true;
    }

    boolean assisted() {
        return assisted;
    }

    /** Ticks since the level was won or lost. */
    int ticksOver() {
        return ticksOver;
    }

    /** The key of the words for why the level was lost, once it has been. */
    String missKey() {
        return missKey;
    }

    Trial trial() {
        return new Trial(run.level(), run.seed());
    }

    RopeView view() {
        return view;
    }

    Scene scene() {
        return view.frame().scene();
    }
}
