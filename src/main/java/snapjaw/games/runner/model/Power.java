package snapjaw.games.runner.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import snapjaw.core.FixedStep;

/** A power-up. Several can run at once. */
public enum Power {
    /** Draws in everything near. */
    MAGNET(Treat.MAGNET, 8),
    /** Smashes obstacles and strides over pits. */
    GIANT(Treat.GIANT, 5),
    /** The same, at double speed. */
    BLAST(Treat.BLAST, 3),
    /** Takes one hit. */
    SHIELD(Treat.SHIELD, 15),
    /** Turns the obstacles ahead into coins. */
    GOLD_RUSH(Treat.GOLD_RUSH, 6);

    private final Treat treat;
    private final int seconds;

    Power(Treat treat, int seconds) {
        this.treat = treat;
        this.seconds = seconds;
    }

    public Treat treat() {
        return treat;
    }

    int ticks() {
        return seconds * FixedStep.TICKS_PER_SECOND;
    }

    static Power drawnBy(Random random) {
        return values()[random.nextInt(values().length)];
    }

    static Optional<Power> from(Treat treat) {
        return Arrays.stream(values()).filter(power -> power.treat == treat).findFirst();
    }
}
