package snapjaw.games.jelly.model.playground;

import snapjaw.core.Require;
import snapjaw.games.jelly.model.soft.Outline;

/**
 * What to make a blob from.
 *
 * @param skin which picture it wears; the numbers mean something only to whoever draws it
 */
public record Mould(Outline outline, int radius, int skin) {
    public static final int MIN_RADIUS = 28;
    public static final int USUAL_RADIUS = 40;
    public static final int MAX_RADIUS = 80;

    public Mould {
        Require.present("outline", outline);
        Require.range("radius", radius, MIN_RADIUS, MAX_RADIUS);
        Require.range("skin", skin, 0, 999);
    }
}
