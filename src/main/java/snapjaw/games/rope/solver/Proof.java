package snapjaw.games.rope.solver;

import snapjaw.core.Outcome;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.Control;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeWorld;

/** The checks that a level and its solution must pass before a player sees them. */
public final class Proof {
    /** How long a player who does nothing is left to wait. */
    private static final int IDLE_TICKS = 60 * Field.TICKS_PER_SECOND;

    /** One swipe through everything is tried at every few ticks of the first seconds. */
    private static final int SWIPE_TICKS = 12 * Field.TICKS_PER_SECOND;

    private static final int SWIPE_STRIDE = 2;

    private Proof() {}

    public static boolean idlingWins(Trial trial) {
        return Trial.playOn(trial.start(), Plan.NOTHING, IDLE_TICKS).outcome() == Outcome.WON;
    }

    /** Whether cutting every rope at one moment, and doing no more, can win with every star. */
    public static boolean oneSwipeIsPerfect(Trial trial) {
        RopeWorld waiting = trial.start();
        for (int tick = 0; tick <= SWIPE_TICKS; tick += SWIPE_STRIDE) {
            Plan swipe = Plan.NOTHING;
            for (Control control : Trial.playOn(waiting, Plan.NOTHING, tick).controls()) {
                if (control.action() instanceof Action.Cut) {
                    swipe = swipe.then(tick, control.action());
                }
            }
            RopeWorld.Snapshot uncut = waiting.save();
            if (trial.perfect(Trial.playOn(waiting, swipe, tick + Trial.PATIENCE))) {
                return true;
            }
            waiting.restore(uncut);
        }
        return false;
    }
}
