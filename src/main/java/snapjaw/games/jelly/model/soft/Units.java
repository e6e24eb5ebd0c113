package snapjaw.games.jelly.model.soft;

import org.jbox2d.common.Vec2;
import snapjaw.core.Vec;

/** Converts between the stage units of the game and the metres of JBox2D. Down is positive. */
public final class Units {
    private static final double PER_METRE = 50;

    private Units() {}

    public static float metres(double units) {
        return (float) (units / PER_METRE);
    }

    public static Vec2 metres(Vec units) {
        return new Vec2(metres(units.x()), metres(units.y()));
    }

    public static double stage(float metres) {
        return metres * PER_METRE;
    }

    public static Vec stage(Vec2 metres) {
        return new Vec(stage(metres.x), stage(metres.y));
    }
}
