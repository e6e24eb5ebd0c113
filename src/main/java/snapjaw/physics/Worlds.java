package snapjaw.physics;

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

    private Worlds() {}

    /** Gravity is in metres/s². */
    public static World create(Vec2 gravity) {
        return create(gravity, new DynamicTree());
    }

    /** A world that finds nearby shapes in a way of its own. */
    public static World create(Vec2 gravity, BroadPhaseStrategy broadPhase) {
        return new World(
                gravity, new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE), broadPhase);
    }
}
