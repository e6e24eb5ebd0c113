package snapjaw.games.runner.view;

import java.util.List;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.games.runner.model.Body;
import snapjaw.games.runner.model.Body.Stance;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerEvent.Moment;
import snapjaw.games.runner.model.RunnerSimulation;

/** Chooses what a runner is seen to do, from the state of its simulation and what has just happened to it. */
final class Gait {
    /** The things that a runner is seen to do. */
    enum Action {
        READY,
        RUN,
        JUMP,
        SPIN,
        FALL,
        SLIDE,
        HIT,
        RIDE,
        EXHAUSTED,
        AFLOAT,
        CHEER
    }

    private static final int SPIN_TICKS = 20;
    private static final int HIT_TICKS = 22;
    private static final int SQUASH_TICKS = 7;
    private static final int JOY_TICKS = 30;

    /** A winner runs on for this long before cheering. */
    private static final int COAST_TICKS = 18;

    /** Units run in two steps. */
    private static final double STRIDE = 190;

    /** Legs go no faster than at this many units a tick, or they would blur in a blast. */
    private static final double LONGEST_STEP = 15;

    private static final double LOW_ENERGY = 25;

    private final RunnerSimulation simulation;
    private int spin;
    private int hit;
    private int squash;
    private int joy;
    private int ticks;
    private int ticksOver;
    private double stride;

    Gait(RunnerSimulation simulation) {
        this.simulation = simulation;
    }

    static boolean isWeary(RunnerSimulation simulation) {
        return simulation.satchel().energy() < LOW_ENERGY;
    }

    void tick(List<RunnerEvent> events) {
        ticks++;
        ticksOver += simulation.outcome().isOver() ? 1 : 0;
        stride += 2 * Math.PI * Math.min(simulation.motion().step(), LONGEST_STEP) / STRIDE;
        spin = simulation.body().grounded() ? 0 : timer(spin, events.contains(Moment.AIR_JUMPED), SPIN_TICKS);
        hit = timer(hit, events.contains(Moment.HIT), HIT_TICKS);
        squash = timer(squash, events.contains(Moment.LANDED), SQUASH_TICKS);
        boolean gift = events.stream()
                .anyMatch(event -> event instanceof RunnerEvent.Collected got
                        && got.treat().isGift());
        joy = timer(joy, gift || events.contains(Moment.SPRUNG), JOY_TICKS);
    }

    private static int timer(int left, boolean restarted, int full) {
        return restarted ? full : Math.max(0, left - 1);
    }

    Action action() {
        Body body = simulation.body();
        if (simulation.flight() != null) {
            return Action.RIDE;
        } else if (simulation.outcome() == Outcome.WON) {
            return ticksOver > COAST_TICKS ? Action.CHEER : Action.RUN;
        } else if (simulation.outcome() == Outcome.LOST) {
            return body.grounded() ? Action.EXHAUSTED : Action.AFLOAT;
        } else if (body.x() == 0) {
            return Action.READY;
        } else if (body.stance() == Stance.SLIDING) {
            return Action.SLIDE;
        } else if (hit > 0) {
            return Action.HIT;
        } else if (body.grounded()) {
            return Action.RUN;
        } else if (spin > 0) {
            return Action.SPIN;
        }
        return body.jumps() >= 2 ? Action.FALL : Action.JUMP;
    }

    Pose pose() {
        return switch (action()) {
            case READY -> Pose.ready(ticks * 0.16);
            case AFLOAT -> Pose.afloat(ticks * 0.1);
            case RUN -> Pose.run(stride, lean()).squashed(0.26 * squash / SQUASH_TICKS);
            case JUMP -> Pose.jump(simulation.body().slope());
            case SPIN -> Pose.SPIN;
            case FALL -> Pose.fall(ticks * 0.6);
            case SLIDE -> Pose.SLIDE;
            case HIT -> Pose.HIT;
            case RIDE -> Pose.RIDE;
            case EXHAUSTED -> Pose.exhausted(ticks * 0.12);
            case CHEER -> Pose.cheer((ticksOver - COAST_TICKS) * 0.11);
        };
    }

    Puppet.Face face() {
        return switch (action()) {
            case HIT -> Puppet.Face.HURT;
            case EXHAUSTED, AFLOAT -> Puppet.Face.TIRED;
            case SPIN, CHEER, RIDE -> Puppet.Face.JOY;
            case READY, SLIDE -> Puppet.Face.KEEN;
            case FALL -> Puppet.Face.ALARM;
            case RUN, JUMP -> restingFace();
        };
    }

    private Puppet.Face restingFace() {
        if (simulation.body().y() < 0) {
            return Puppet.Face.ALARM;
        } else if (joy > 0) {
            return Puppet.Face.JOY;
        } else if (simulation.satchel().powers().smashes()) {
            return Puppet.Face.KEEN;
        } else if (isWeary(simulation)) {
            return Puppet.Face.TIRED;
        }
        return Puppet.Face.atEase(ticks * FixedStep.TICK_SECONDS);
    }

    /** How far round the double jump's somersault has come, in degrees. */
    double somersault(double blend) {
        return action() == Action.SPIN ? 360 * (SPIN_TICKS - spin + blend) / SPIN_TICKS : 0;
    }

    int ticksOver() {
        return ticksOver;
    }

    /** How far forward a running body tips, in degrees. */
    private double lean() {
        if (simulation.satchel().powers().has(Power.BLAST)) {
            return 32;
        }
        return isWeary(simulation) ? 20 : 11;
    }
}
