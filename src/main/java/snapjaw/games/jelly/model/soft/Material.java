package snapjaw.games.jelly.model.soft;

import snapjaw.core.Require;

/**
 * What a blob is made of. Each value runs from 0 to 1.
 *
 * @param stiffness how quickly it springs back to shape
 * @param damping how soon a wobble dies away
 * @param squeeze how flat it can be pressed
 * @param bounce how much of a hard impact its skin returns
 * @param friction how well its skin grips
 */
public record Material(double stiffness, double damping, double squeeze, double bounce, double friction) {
    public static final Material JELLY = new Material(0.1, 0.2, 0.8, 0.5, 0.4);

    /** Refuses values outside 0 to 1. */
    public Material {
        Require.range("stiffness", stiffness, 0, 1);
        Require.range("damping", damping, 0, 1);
        Require.range("squeeze", squeeze, 0, 1);
        Require.range("bounce", bounce, 0, 1);
        Require.range("friction", friction, 0, 1);
    }

    /** The rate of the wobble, in radians a second. */
    double wobbleRate() {
        return 14 + 46 * stiffness;
    }

    /** The share of the wobble's speed lost in a second. Never 0, or a pile would never rest. */
    double wobbleDecay() {
        return 2.5 + 40 * damping * damping;
    }

    /** The most {@link Springs#flatness} that the blob gives way to; 0.5 is an oval of 2.6 to 1. */
    double flatnessLimit() {
        return 0.06 + 0.44 * squeeze;
    }
}
