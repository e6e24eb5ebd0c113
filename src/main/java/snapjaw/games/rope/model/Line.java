package snapjaw.games.rope.model;

import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;

/**
 * A rope between an anchor and a load. Its joint lives as long as the world, and is let out to an
 * endless length while the rope does not hold, so that a snapshot needs to rebuild nothing.
 */
final class Line {
    private static final double ENDLESS = 1e6;

    /** How far past its length a rope may be dragged before sliders and winches stall, in units. */
    private static final double STRAIN = 3;

    private static final List<Scene.Status> STATUSES = List.of(Scene.Status.values());

    /** What keeps the load from falling. */
    enum Hold {
        JOINT,
        /** The toy applies the forces; the rope stretches. */
        SPRING,
        /** The toy applies the forces; the rope runs over a wheel. */
        WHEEL
    }

    final Load load;
    private final Stage stage;
    private final int toy;
    private final Hold hold;
    private final Body anchor;
    private final @Nullable RopeJoint joint;
    private double length;
    private Scene.Status status = Scene.Status.TIED;
    private double cutAt;
    private int changed;

    Line(Part owner, Vec at, Load load, double length, Hold hold) {
        this.stage = owner.stage;
        this.toy = owner.index;
        this.load = load;
        this.length = length;
        this.hold = hold;
        anchor = Bodies.body(stage.world, BodyType.KINEMATIC, at, 0);
        joint = hold == Hold.JOINT ? Bodies.tether(stage.world, anchor, load.body, length) : null;
        stage.lines.add(this);
        load.lines.add(this);
    }

    boolean tied() {
        return status == Scene.Status.TIED;
    }

    boolean elastic() {
        return hold == Hold.SPRING;
    }

    Vec anchor() {
        return Bodies.units(anchor.getPosition());
    }

    Vec anchorVelocity() {
        return Bodies.units(anchor.getLinearVelocity());
    }

    /** The straight distance from anchor to load. */
    double span() {
        return anchor().distance(load.at());
    }

    /** The unit vector from load to anchor. */
    Vec towardsAnchor() {
        return anchor().minus(load.at()).unit();
    }

    Vec pointAt(double fraction) {
        return anchor().towards(load.at(), fraction);
    }

    int age() {
        return stage.tick - changed;
    }

    void setLength(double length) {
        this.length = length;
        if (joint != null) {
            joint.setMaxLength(Bodies.metres(tied() ? length : ENDLESS));
        }
    }

    void setStatus(Scene.Status status) {
        this.status = status;
        changed = stage.tick;
        setLength(length);
    }

    void cut(double fraction) {
        if (tied()) {
            cutAt = fraction;
            setStatus(Scene.Status.CUT);
        }
    }

    /** Whether the load is already pulled tight between ropes, and can follow this one no further. */
    boolean jammed() {
        if (!tied() || span() < length - STRAIN) {
            return false;
        }
        for (Line line : load.lines) {
            if (line.tied() && line.hold == Hold.JOINT && line.span() > line.length + STRAIN) {
                return true;
            }
        }
        return false;
    }

    /** Moves the anchor during the coming tick, unless that would tear a rope. */
    boolean carryTo(Vec target) {
        boolean free = !jammed() || target.distance(load.at()) <= span();
        Bodies.steer(anchor, free ? target : anchor());
        return free;
    }

    Scene.LineState state() {
        return new Scene.LineState(toy, load.index, anchor(), load.at(), length, elastic(), status, cutAt, age());
    }

    void sync(Tape tape) {
        status = tape.sync(status, STATUSES);
        cutAt = tape.sync(cutAt);
        changed = tape.sync(changed);
        setLength(tape.sync(length));
        tape.sync(anchor);
    }
}
