package snapjaw.games.jelly.model.hero;

import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Outline;
import snapjaw.games.jelly.model.soft.SoftWorld;

/**
 * The blob that the player steers. Its skin has no friction: the controls set its speed and spin
 * outright, so it answers like a rigid character, and the wobble never fights the player.
 */
public final class Hero {
    public static final double RADIUS = 36;

    // Lengths are in stage units and times in seconds, except where a name says steps or ticks.
    public static final double GRAVITY = 1900;
    private static final double AIR_ACCELERATION = 2000;
    private static final double AIR_BRAKE = 1100;
    private static final double OVERSPEED_BRAKE = 260;
    private static final double MAX_FALL = 1100;
    private static final double FLOAT_FALL = 95;
    private static final double HEAVY_GRAVITY = 1.5;
    private static final double CUT_JUMP_GRAVITY = 2.3;
    private static final double SQUASH_JUMP_BONUS = 230;
    private static final double CROUCH_FLATNESS = 0.45;
    private static final double JUMP_STRETCH = 0.26;
    private static final double MAX_REBOUND = 130;
    private static final double CROUCH_SPEED = 0.4;
    private static final double WATER_DRAG = 2.6;
    private static final double WIND_SPEED = 480;
    private static final double SLICK_SIZE = 0.72;
    private static final double PUFFED_SIZE = 1.32;
    private static final double SLICK_FLATNESS = 0.8;
    private static final double SLIDING_FLATNESS = 0.2;
    private static final double SLICK_BRAKE = 60;
    private static final double WALL_KICK = 400;
    private static final double LANDING_SPEED = 200;
    private static final int STRETCH_STEPS = 24;
    private static final int LEDGE_GRACE_STEPS = 12;
    private static final int JUMP_BUFFER_STEPS = 18;
    private static final double DT = SoftWorld.STEP;
    private static final Vec UP = new Vec(0, -1);

    private final Blob blob;
    private final Grip grip = new Grip();
    private Controls controls = Controls.IDLE;
    private Footing footing = Footing.NONE;
    private Vec up = UP;
    private double size = 1;
    private double flatness;
    private int groundedSteps;
    private int jumpWishSteps;
    private int stepsSinceJump = 1000;
    private boolean rising;
    private double wetness;
    private Vec wind = Vec.ZERO;
    private double jumped = -1;

    public Hero(SoftWorld world, Vec at) {
        blob = world.add(Outline.ROUND, RADIUS, at, 0);
        blob.setMaterial(Form.PLAIN.material());
    }

    /** The direction in which a clockwise roll travels over a surface with this normal. */
    static Vec along(Vec normal) {
        return new Vec(-normal.y(), normal.x());
    }

    public Blob blob() {
        return blob;
    }

    public Vec centre() {
        return blob.centre();
    }

    public Form form() {
        return controls.form();
    }

    public Controls controls() {
        return controls;
    }

    /** Whether it stands on something, clings to it, or floats. */
    public boolean isSupported() {
        return footing.stands() || grip.holds() || isAfloat();
    }

    public boolean stands() {
        return footing.stands();
    }

    /** The direction out of whatever it clings to or stands on; zero in the air. */
    public Vec support() {
        return grip.holds() ? grip.normal() : footing.floor();
    }

    public boolean isWet() {
        return wetness > 0;
    }

    public boolean isInWind() {
        return !wind.equals(Vec.ZERO);
    }

    public boolean isClinging() {
        return grip.holds();
    }

    /** Whether it is touching a body that has this user data. */
    public boolean touches(Object thing) {
        return footing.touched().contains(thing);
    }

    /** From 0 when round to 1 when it is flat enough for the highest jump. */
    public double squash() {
        boolean springy = form() == Form.PLAIN || form() == Form.STICKY;
        return springy ? Math.clamp((blob.flatness() - 0.16) / 0.32, 0, 1) : 0;
    }

    /** The squash that it jumped with in this tick, or -1 if it didn't jump. */
    public double jumped() {
        return jumped;
    }

    /** Starts a tick. Water and wind must then say again that they reach the hero. */
    public void obey(Controls next) {
        if (next.jump() && !controls.jump()) {
            jumpWishSteps = JUMP_BUFFER_STEPS;
        }
        if (next.form() != form()) {
            blob.setDensity(next.form().density);
            blob.setMaterial(next.form().material());
        }
        controls = next;
        jumped = -1;
        wetness = 0;
        wind = Vec.ZERO;
    }

    /** Says what share of the hero is under water. */
    public void soak(double share) {
        wetness = Math.max(wetness, share);
    }

    /** Says which way the wind blows on the puffed form; a length of 1 is full strength. */
    public void blow(Vec direction) {
        wind = wind.plus(direction);
    }

    /** Throws it upwards, as a springy thing does. */
    public void launch(double speed) {
        blob.push(new Vec(0, -speed - blob.velocity().y()));
        leaveGround();
        rising = false;
    }

    /** Pushes the blob for one step of the physics. */
    public void move() {
        stepsSinceJump++;
        footing = Footing.of(blob, form() == Form.STICKY);
        grip.update(form() == Form.STICKY, footing, controls);
        boolean stands = footing.stands() && stepsSinceJump > LEDGE_GRACE_STEPS;
        groundedSteps = stands || grip.holds() || isAfloat() ? LEDGE_GRACE_STEPS : Math.max(0, groundedSteps - 1);
        boolean crouching = controls.y() > 0 && groundedSteps > 0 && form() == Form.PLAIN;
        reshape(crouching);
        if (grip.holds()) {
            rollAt(grip.crawl(blob, footing));
        } else if (stands) {
            roll(crouching ? CROUCH_SPEED : 1);
        } else {
            fly();
        }
        refuseGaps();
        swimAndSail();
        if (jumpWishSteps > 0 && groundedSteps > 0 && !isStillLanding()) {
            jump();
        }
        jumpWishSteps = Math.max(0, jumpWishSteps - 1);
    }

    private void reshape(boolean crouching) {
        boolean slick = form() == Form.SLICK;

        size += Math.clamp(wantedSize() - size, -2.2 * DT, 2.2 * DT);
        flatness += Math.clamp(wantedFlatness(crouching) - flatness, -4 * DT, (slick ? 6 : 2.6) * DT);
        Vec righted = footing.stands() ? up.towards(footing.floor(), 0.15) : up.towards(UP, 0.02);
        up = righted.unit();
        blob.pose(size, flatness, up);
    }

    private double wantedSize() {
        return switch (form()) {
            case SLICK -> SLICK_SIZE;
            case PUFFED -> PUFFED_SIZE;
            case PLAIN, STICKY, HEAVY -> 1;
        };
    }

    private double wantedFlatness(boolean crouching) {
        if (form() == Form.SLICK) {
            return SLICK_FLATNESS;
        }
        if (crouching) {
            return CROUCH_FLATNESS;
        }
        return stepsSinceJump < STRETCH_STEPS ? -JUMP_STRETCH : 0;
    }

    private void roll(double effort) {
        Vec forward = along(footing.floor());
        double speed = blob.velocity().minus(footing.carried()).dot(forward);
        double wanted = controls.x() * form().speed * effort;
        if (form() == Form.SLICK) {
            boolean coasting = controls.x() == 0 || speed * controls.x() > form().speed;
            double change = approach(speed, wanted, coasting ? SLICK_BRAKE : form().acceleration);
            blob.push(forward.times(change).plus(new Vec(0, GRAVITY * DT)));
        } else {
            // Gravity presses straight into the slope, so that the hero can stand still on it.
            Vec weight = footing.floor().times(GRAVITY * DT * footing.floor().y());
            blob.push(
                    forward.times(approach(speed, wanted, form().acceleration)).plus(weight));
        }
        // The body would bounce on landing, which would take the ground from under the player's next move.
        double rebound = blob.velocity().minus(footing.carried()).dot(footing.floor());
        blob.push(footing.floor().times(-Math.max(0, rebound - MAX_REBOUND)));
        rollAt(speed);
    }

    /** Any form is soft enough to be driven into a narrow gap, but only the slick one may be. */
    private void refuseGaps() {
        double speed = blob.velocity().x();
        if (form() != Form.SLICK
                && footing.stands()
                && speed * footing.overhead().x() < 0
                && Math.abs(footing.overhead().x()) > 0.1) {
            blob.push(new Vec(-speed, 0));
        }
    }

    /** Spins as a wheel would at this speed. A flattened blob slides instead. */
    private void rollAt(double speed) {
        double wanted = flatness > SLIDING_FLATNESS ? 0 : speed / (RADIUS * size);
        blob.addSpin((wanted - blob.spin()) * 0.25);
    }

    private void fly() {
        Vec velocity = blob.velocity();
        rising &= velocity.y() < 0;
        blob.push(new Vec(airSteering(velocity.x()), airFall(velocity.y())));
        blob.addSpin(blob.spin() * (flatness > SLIDING_FLATNESS ? -0.2 : -0.01));
    }

    private double airSteering(double speed) {
        boolean overspeed = speed * controls.x() > form().speed;
        if (form() == Form.SLICK && (overspeed || controls.x() == 0)) {
            return 0;
        }
        double rate = controls.x() == 0 ? AIR_BRAKE : AIR_ACCELERATION;
        return approach(speed, controls.x() * form().speed, overspeed ? OVERSPEED_BRAKE : rate);
    }

    private double airFall(double speed) {
        double plunge = form() == Form.HEAVY && speed > 0 ? HEAVY_GRAVITY : 1;
        double cut = rising && !controls.jump() ? CUT_JUMP_GRAVITY : 1;
        double weight = plunge * cut;
        if (form() != Form.PUFFED) {
            return approach(speed, MAX_FALL, GRAVITY * weight);
        }
        if (wind.length() > 0) {
            return 0;
        }
        return approach(speed, FLOAT_FALL, GRAVITY * (speed > FLOAT_FALL ? 3 : weight));
    }

    private void swimAndSail() {
        if (wetness > 0 && !grip.holds()) {
            double drag = WATER_DRAG * wetness * DT * (isAfloat() && form() != Form.PUFFED ? 3 : 1);
            Vec velocity = blob.velocity();
            double lift = GRAVITY * form().buoyancy * wetness * DT;
            blob.push(new Vec(-velocity.x() * drag * 0.4, -velocity.y() * drag - lift));
        }
        if (form() == Form.PUFFED && wind.length() > 0) {
            Vec velocity = blob.velocity();
            double sideways =
                    wind.x() == 0 ? 0 : approach(velocity.x(), WIND_SPEED * (wind.x() + 0.3 * controls.x()), 3400);
            double climb = WIND_SPEED * (wind.y() + 0.5 * controls.y());
            blob.push(new Vec(sideways, approach(velocity.y(), climb, footing.stands() ? 4000 : 2000)));
        }
    }

    private boolean isAfloat() {
        return wetness > 0.15 && wetness < 0.95 && form() != Form.HEAVY && stepsSinceJump > 3 * LEDGE_GRACE_STEPS;
    }

    /** A jump pressed on landing waits for the bottom of the squash, and so goes higher. */
    private boolean isStillLanding() {
        return footing.stands()
                && jumpWishSteps > 1
                && blob.velocity().minus(footing.carried()).dot(footing.floor()) < -LANDING_SPEED;
    }

    private void jump() {
        jumped = squash();
        double speed = form().jumpSpeed + SQUASH_JUMP_BONUS * jumped;
        Vec normal = grip.normal();
        if (grip.holds() && normal.y() > -Footing.LEVEL_ENOUGH) {
            Vec leap = normal.times(WALL_KICK).plus(UP.times(normal.y() > Footing.LEVEL_ENOUGH ? 0 : form().jumpSpeed));
            blob.push(leap.minus(blob.velocity()));
        } else {
            double lifted = Math.min(0, footing.carried().y());
            blob.push(new Vec(0, Math.min(0, lifted - speed - blob.velocity().y())));
        }

        leaveGround();
        rising = true;
    }

    private void leaveGround() {
        grip.letGo();
        groundedSteps = 0;
        jumpWishSteps = 0;
        stepsSinceJump = 0;
    }

    /** The change, in one step at this rate, that brings a speed nearer to the one wanted. */
    private static double approach(double speed, double wanted, double rate) {
        return Math.clamp(wanted - speed, -rate * DT, rate * DT);
    }
}
