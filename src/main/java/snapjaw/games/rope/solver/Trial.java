package snapjaw.games.rope.solver;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Star;

/** Plays plans on one level, always from a fresh start, so that each result is a proof. */
public record Trial(RopeLevel level, long seed) {
    /** Ticks after the last action for which a plan is given to work. */
    static final int PATIENCE = 10 * Field.TICKS_PER_SECOND;

    public Trial(RopeLevel level) {
        this(level, 0);
    }

    public RopeWorld start() {
        return new RopeWorld(level, seed);
    }

    /** The world once the plan has won, lost or come to nothing. */
    public RopeWorld play(Plan plan) {
        return playOn(start(), plan, plan.lastTick() + PATIENCE);
    }

    /** Steps a world until it is over or has reached a tick. */
    static RopeWorld playOn(RopeWorld world, Plan plan, int until) {
        while (world.tick() < until && !world.outcome().isOver()) {
            world.step(plan.inputAt(world.tick()));
        }
        return world;
    }

    public int stars() {
        return level.all(Star.class).size();
    }

    /** Whether the plan wins with every star. */
    public boolean perfect(Plan plan) {
        return perfect(play(plan));
    }

    boolean perfect(RopeWorld world) {
        return world.outcome() == Outcome.WON && world.stars() == stars();
    }

    /** Where the fruits are after each tick of a plan, starting with tick zero. */
    public List<List<Scene.FruitState>> path(Plan plan) {
        RopeWorld world = start();
        List<List<Scene.FruitState>> path = new ArrayList<>();
        path.add(world.fruits());
        while (world.tick() < plan.lastTick() + PATIENCE && !world.outcome().isOver()) {
            world.step(plan.inputAt(world.tick()));
            path.add(world.fruits());
        }
        return path;
    }

    public Replay<RopeLevel, RopeInput> replay(Plan plan) {
        int ticks = play(plan).tick();
        Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run = RopeWorld.ENGINE.start(level, seed);
        while (run.tick() < ticks) {
            run.step(plan.inputAt(run.tick()));
        }
        return run.replay();
    }
}
