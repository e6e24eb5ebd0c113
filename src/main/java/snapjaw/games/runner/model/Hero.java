package snapjaw.games.runner.model;

import java.util.Optional;
import snapjaw.core.FixedStep;

/** The runners. Abilities only ever help, so a course that is fair without one is fair with any. */
public enum Hero {
    /** Big jellies restore energy. */
    MONKEY,
    /** Grows a shield now and then. */
    ARMADILLO,
    /** Has a third jump. */
    FROG,
    /** Breaks into a blast now and then. */
    JAGUAR;

    static final double BIG_JELLY_ENERGY = 4;
    private static final int CHARGE_TICKS = 25 * FixedStep.TICKS_PER_SECOND;

    int maxJumps() {
        return this == FROG ? 3 : 2;
    }

    /** The power-up that the ability starts after this many ticks of running, if any. */
    Optional<Power> powerAt(int tick) {
        if (tick % CHARGE_TICKS != CHARGE_TICKS / 2) {
            return Optional.empty();
        }
        return switch (this) {
            case ARMADILLO -> Optional.of(Power.SHIELD);
            case JAGUAR -> Optional.of(Power.BLAST);
            case MONKEY, FROG -> Optional.empty();
        };
    }
}
