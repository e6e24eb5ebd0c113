package snapjaw.games.rope.model;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.ContactEdge;
import snapjaw.core.Vec;

/** A loose body that ropes can hold: a fruit or a crate. */
abstract class Load extends Part {
    /** Units/s. Any faster and a fruit could pass through a plank between two ticks. */
    private static final double TOP_SPEED = 1300;

    /** The changes of speed, in units/s, that make the softest and the loudest thump. */
    private static final double SOFT_THUMP = 90;

    private static final double LOUD_THUMP = 700;

    final Body body;
    final List<Line> lines = new ArrayList<>();
    private Vec velocityBefore = Vec.ZERO;

    Load(Stage stage, int index, String id, Vec at) {
        super(stage, index);
        body = Bodies.body(stage.world, BodyType.DYNAMIC, at, 0);
        stage.loads.put(id, this);
    }

    final Vec at() {
        return Bodies.units(body.getPosition());
    }

    final Vec velocity() {
        return Bodies.units(body.getLinearVelocity());
    }

    final void setVelocity(Vec velocity) {
        body.setLinearVelocity(Bodies.metres(velocity));
    }

    /** Pulls for one tick. A force of {@link Field#GRAVITY} carries one fruit. */
    final void pull(Vec force) {
        body.applyForceToCenter(Bodies.metres(force));
    }

    final boolean held() {
        for (Line line : lines) {
            if (line.tied()) {
                return true;
            }
        }
        return false;
    }

    /** Slips out of every rope, which stays on its anchor. */
    final void untie() {
        lines.forEach(line -> line.cut(1));
    }

    @Override
    void push() {
        velocityBefore = velocity();
        double speed = velocityBefore.length();
        if (speed > TOP_SPEED) {
            setVelocity(velocityBefore.times(TOP_SPEED / speed));
        }
    }

    @Override
    void react() {
        double jolt = velocity().distance(velocityBefore);
        if (jolt > SOFT_THUMP && touching()) {
            stage.emit(new RopeEvent.Thumped(at(), Math.min(1, jolt / LOUD_THUMP)));
        }
    }

    private boolean touching() {
        for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
            if (edge.contact.isTouching()) {
                return true;
            }
        }
        return false;
    }

    @Override
    void sync(Tape tape) {
        tape.sync(body);
    }
}
