package snapjaw.games.rope.model;

import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Rot;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.pooling.IWorldPool;
import snapjaw.core.Vec;
import snapjaw.physics.Worlds;

/** Builds JBox2D bodies, and converts between its metres and stage units. */
public final class Bodies {
    /** Puts a fruit near a metre across, the size that JBox2D is tuned for. */
    private static final double UNITS_PER_METRE = 50;

    private static final float FRICTION = 0.7f;
    private static final float RESTITUTION = 0.08f;

    /** The scratch values that a rope joint may keep during one step; see {@link #step}. */
    private static final int KEPT_PER_TETHER = 2;

    private Bodies() {}

    /** A world in which each step depends only on positions and speeds, so snapshots are whole. */
    public static World world(int mostTethers) {
        World world = Worlds.withSpareScratch(gravity(false), KEPT_PER_TETHER * mostTethers);
        world.setWarmStarting(false);
        world.setAllowSleep(false);
        world.setContinuousPhysics(false);
        return world;
    }

    /**
     * Advances a world by one tick. JBox2D's rope joint keeps its pooled scratch values whenever its
     * two ends meet, which would crash the fiftieth time, so they are handed back here.
     */
    @SuppressWarnings("ReferenceEquality") // The pool's depth can be told only by which object is on top.
    public static void step(World world, int velocityIterations, int positionIterations) {
        IWorldPool pool = world.getPool();
        Rot rotationMark = pool.popRot();
        Vec2 vectorMark = pool.popVec2();
        world.step((float) Field.TICK, velocityIterations, positionIterations);
        do {
            pool.pushRot(1);
        } while (topRotation(pool) != rotationMark);
        do {
            pool.pushVec2(1);
        } while (topVector(pool) != vectorMark);
    }

    private static Rot topRotation(IWorldPool pool) {
        Rot top = pool.popRot();
        pool.pushRot(1);
        return top;
    }

    private static Vec2 topVector(IWorldPool pool) {
        Vec2 top = pool.popVec2();
        pool.pushVec2(1);
        return top;
    }

    public static Vec2 gravity(boolean upwards) {
        return new Vec2(0, metres(upwards ? -Field.GRAVITY : Field.GRAVITY));
    }

    public static float metres(double units) {
        return (float) (units / UNITS_PER_METRE);
    }

    public static Vec2 metres(Vec units) {
        return new Vec2(metres(units.x()), metres(units.y()));
    }

    public static Vec units(Vec2 metres) {
        return new Vec(metres.x * UNITS_PER_METRE, metres.y * UNITS_PER_METRE);
    }

    /** A body with no shape yet, which collides with nothing. */
    public static Body body(World world, BodyType type, Vec at, double degrees) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position = metres(at);
        definition.angle = (float) Math.toRadians(degrees);
        return world.createBody(definition);
    }

    /** Keeps the centres of two bodies at most {@code length} apart. */
    public static RopeJoint tether(World world, Body anchor, Body load, double length) {
        RopeJointDef definition = new RopeJointDef();
        definition.bodyA = anchor;
        definition.bodyB = load;
        definition.localAnchorA.setZero();
        definition.localAnchorB.setZero();
        definition.maxLength = metres(length);
        return (RopeJoint) world.createJoint(definition);
    }

    /** Gives a kinematic body the speed that takes it to {@code target} in one tick. */
    public static void steer(Body body, Vec target) {
        body.setLinearVelocity(metres(target).subLocal(body.getPosition()).mulLocal(Field.TICKS_PER_SECOND));
    }

    static Pose pose(Body body) {
        return Pose.still(units(body.getPosition()), Math.toDegrees(body.getAngle()));
    }

    static void addCircle(Body body, double radius, double mass) {
        CircleShape shape = new CircleShape();
        shape.m_radius = metres(radius);
        add(body, shape, mass / (Math.PI * shape.m_radius * shape.m_radius));
    }

    static void addBox(Body body, double width, double height, double mass) {
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(metres(width / 2), metres(height / 2));
        add(body, shape, mass / (metres(width) * metres(height)));
    }

    private static void add(Body body, Shape shape, double density) {
        FixtureDef definition = new FixtureDef();
        definition.shape = shape;
        definition.density = (float) density;
        definition.friction = FRICTION;
        definition.restitution = RESTITUTION;
        body.createFixture(definition);
    }
}
