package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Outcome;
import snapjaw.core.Vec;

/**
 * Everything that drawing needs from one tick. Immutable, so it can be kept for rewinding.
 *
 * @param poses one for each toy of the level, in the same order
 * @param lines every rope that the level can have; a cut names one by its index here
 * @param upwards whether gravity is reversed
 */
public record Scene(
        int tick,
        List<Pose> poses,
        List<FruitState> fruits,
        List<LineState> lines,
        List<Control> controls,
        boolean upwards,
        int stars,
        int score,
        Outcome outcome) {

    /**
     * A fruit. An eaten one slides into the mouth, and a sunk one goes down for three seconds.
     *
     * @param age ticks since it met its fate
     */
    public record FruitState(int toy, Vec at, double angle, Vec velocity, boolean inBubble, Fate fate, int age) {}

    /**
     * A rope, as the rules see it: a straight limit between two points.
     *
     * @param toy the toy that it comes from
     * @param load the fruit or crate at its end
     * @param cutAt where it was cut, from 0 at the anchor to 1 at the load
     * @param age ticks since {@code status} changed
     */
    public record LineState(
            int toy,
            int load,
            Vec anchor,
            Vec end,
            double length,
            boolean elastic,
            Status status,
            double cutAt,
            int age) {}

    /** Whether a rope holds. */
    public enum Status {
        /** A peg's rope that has caught nothing yet. */
        WAITING,
        TIED,
        CUT,
        /** Swallowed with its fruit. */
        GONE
    }
}
