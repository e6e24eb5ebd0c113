package snapjaw.games.jelly.model.playground;

import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Material;

/**
 * The playground's sliders.
 *
 * @param gravity as a multiple of the usual, from 0 to 2
 * @param tilt of gravity in degrees, from -180 to 180; positive pulls to the right
 */
public record Tuning(Material material, double gravity, double tilt) {
    public static final Tuning DEFAULT = new Tuning(Material.JELLY, 1, 0);
    public static final double MAX_GRAVITY = 2;

    /** In units a second squared. */
    private static final double USUAL_GRAVITY = 1300;

    public Tuning {
        Require.present("material", material);
        Require.range("gravity", gravity, 0, MAX_GRAVITY);
        Require.range("tilt", tilt, -180, 180);
    }

    public Vec acceleration() {
        return Vec.polar(Math.toRadians(90 - tilt), gravity * USUAL_GRAVITY);
    }
}
