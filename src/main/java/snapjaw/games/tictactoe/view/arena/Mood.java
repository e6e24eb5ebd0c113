package snapjaw.games.tictactoe.view.arena;

import java.util.Optional;
import snapjaw.core.Ids;

/** An expression, and the pose that goes with it. Angles are in degrees; an arm at 0 hangs straight down. */
public enum Mood {
    CALM(0, 22, 22),
    THINKING(-6, 16, -128),
    PLEASED(5, 62, 62),
    WORRIED(-2, 168, 168),
    JOYFUL(0, 132, 132),
    SAD(9, -8, -8);

    private static final double CLEAR_LEAD = 0.35;

    final double tilt;
    final double backArm;
    final double frontArm;

    Mood(double tilt, double backArm, double frontArm) {
        this.tilt = tilt;
        this.backArm = backArm;
        this.frontArm = frontArm;
    }

    /** The face for a chance of winning, if it is high or low enough to show. */
    static Optional<Mood> facing(double chance) {
        if (Math.abs(chance - 0.5) < CLEAR_LEAD) {
            return Optional.empty();
        }
        return Optional.of(chance > 0.5 ? PLEASED : WORRIED);
    }

    public String id() {
        return Ids.of(this);
    }
}
