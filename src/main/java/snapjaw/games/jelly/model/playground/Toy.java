package snapjaw.games.jelly.model.playground;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.SoftWorld;
import snapjaw.games.jelly.model.soft.Touch;

/** A blob in the playground, with what the player has done to it. */
public final class Toy {
    /** How quickly a held or pinned blob closes on its place, as a share of the way each second. */
    private static final double HOLD_RATE = 22;

    private static final double PIN_RATE = 60;

    /** The hand's limits, in units a second and units a second squared. */
    private static final double MAX_THROW = 1300;

    private static final double MAX_PULL = 16_000;

    /** Below this speed a blob that is leaning on something is braked, so that piles come to rest. */
    private static final double CREEP_SPEED = 30;

    private static final double CREEP_BRAKE = 14;

    /** The share of the hand's pull that acts on the three circles under it, and how it brakes the spin. */
    private static final double PINCH = 0.4;

    private static final double HELD_BRAKE = 8;

    /** One impact lasts this long, so that its wobble is not heard as more. */
    private static final int IMPACT_TICKS = 10;

    private static final int LONG_AGO = 1000;

    private final Blob blob;
    private final Mould mould;
    private final int serial;
    private final Rebound rebound = new Rebound();
    private @Nullable Vec pin;
    private Vec lastVelocity = Vec.ZERO;
    private int ticksSinceHit = LONG_AGO;

    Toy(Blob blob, Mould mould, int serial) {
        this.serial = serial;
        this.blob = blob;
        this.mould = mould;
    }

    public Blob blob() {
        return blob;
    }

    public Mould mould() {
        return mould;
    }

    /** How many blobs were made before this one. */
    public int serial() {
        return serial;
    }

    public boolean isPinned() {
        return pin != null;
    }

    public int ticksSinceHit() {
        return ticksSinceHit;
    }

    void setPinned(boolean pinned) {
        pin = pinned ? blob.centre() : null;
    }

    void fall(Vec gravity) {
        if (pin != null) {
            blob.push(pin.minus(blob.centre()).times(PIN_RATE).minus(blob.velocity()));
            return;
        }
        Vec wall = Vec.ZERO;
        for (Touch touch : Touch.fixedOf(blob)) {
            wall = wall.plus(touch.normal());
        }
        rebound.step(blob, wall.unit());
        if (blob.velocity().length() < CREEP_SPEED && !Touch.allOf(blob).isEmpty()) {
            blob.push(blob.velocity().times(-CREEP_BRAKE * SoftWorld.STEP));
            blob.addSpin(blob.spin() * -CREEP_BRAKE * SoftWorld.STEP);
        }
        blob.push(gravity.times(SoftWorld.STEP));
    }

    /** Pulls hardest at the circle that is held, so that the rest of the blob trails and stretches. */
    void follow(Vec hand, int held) {
        Vec wanted = limited(hand.minus(blob.centre()).times(HOLD_RATE), MAX_THROW);
        Vec change = limited(wanted.minus(blob.velocity()), MAX_PULL * SoftWorld.STEP);
        blob.push(change.times(1 - PINCH));
        for (int offset = -1; offset <= 1; offset++) {
            blob.push(Math.floorMod(held + offset, Blob.RING), change.times(PINCH * Blob.BODIES / 3));
        }
        blob.addSpin(blob.spin() * -HELD_BRAKE * SoftWorld.STEP);
        if (pin != null) {
            pin = blob.centre();
        }
    }

    /** How much the blob's velocity changed in this tick, if that starts an impact; otherwise 0. */
    double noteImpact(double threshold) {
        double change = blob.velocity().distance(lastVelocity);
        lastVelocity = blob.velocity();
        boolean fresh = change > threshold && ticksSinceHit > IMPACT_TICKS;
        ticksSinceHit = fresh ? 0 : Math.min(ticksSinceHit + 1, LONG_AGO);
        return fresh ? change : 0;
    }

    private static Vec limited(Vec vector, double length) {
        return vector.length() > length ? vector.unit().times(length) : vector;
    }
}
