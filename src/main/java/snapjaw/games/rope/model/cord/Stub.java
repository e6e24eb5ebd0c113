package snapjaw.games.rope.model.cord;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Bodies;

/** Half of a cut rope. Its loose end is a tiny body that collides with nothing, on a rope joint. */
final class Stub {
    /** Per second. */
    private static final float TIP_DRAG = 2.2f;

    private final Chain chain;
    private final double length;
    private final Body holder;
    private final Body tip;

    Stub(World world, Chain chain, Vec held, double length) {
        this.chain = chain;
        this.length = length;
        holder = Bodies.body(world, BodyType.KINEMATIC, held, 0);
        tip = Bodies.body(world, BodyType.DYNAMIC, chain.end(), 0);
        tip.setLinearDamping(TIP_DRAG);
        Bodies.tether(world, holder, tip, length);
    }

    Vec held() {
        return Bodies.units(holder.getPosition());
    }

    /** Takes its held end to a point during the world's next step. */
    void follow(Vec held) {
        Bodies.steer(holder, held);
    }

    Strand step(int line, Strand.Piece piece, boolean upwards) {
        chain.step(held(), Bodies.units(tip.getPosition()), length, upwards);
        return chain.strand(line, piece);
    }

    void remove(World world) {
        world.destroyBody(tip);
        world.destroyBody(holder);
    }
}
