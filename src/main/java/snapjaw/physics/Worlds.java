package snapjaw.physics;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.pooling.normal.DefaultWorldPool;

/** The one way to make a JBox2D world, since its settings are global and replays depend on them. */
public final class Worlds {
    static {
        // Without its coarse look-up table, JBox2D calls StrictMath.
        Settings.SINCOS_LUT_ENABLED = false;
    }

    /** Fair, so that a long simulation in the background can't hold up the one that is being played. */
    private static final Lock STEPPING = new ReentrantLock(true);

    private Worlds() {}

    /**
     * Steps a world while no other is stepped this way. One with edges or chains needs that: JBox2D collides them in
     * static scratch vectors, {@code Collision.d} and {@code Transform.pool}, which two threads would overwrite.
     */
    public static void stepInTurn(World world, float seconds, int velocityIterations, int positionIterations) {
        STEPPING.lock();
        try {
            world.step(seconds, velocityIterations, positionIterations);
        } finally {
            STEPPING.unlock();
        }
    }

    /** Gravity is in metres/s². */
    public static World create(Vec2 gravity) {
        return create(gravity, new DynamicTree());
    }

    /** A world that finds nearby shapes in a way of its own. */
    public static World create(Vec2 gravity, BroadPhaseStrategy broadPhase) {
        return create(gravity, broadPhase, 0);
    }

    /** A world with room for this many more of each kind of scratch value than JBox2D thinks that a step needs. */
    public static World withSpareScratch(Vec2 gravity, int spare) {
        return create(gravity, new DynamicTree(), spare);
    }

    private static World create(Vec2 gravity, BroadPhaseStrategy broadPhase, int spare) {
        return new World(
                gravity,
                new DefaultWorldPool(World.WORLD_POOL_SIZE + spare, World.WORLD_POOL_CONTAINER_SIZE),
                broadPhase);
    }
}
