package snapjaw.games.jelly.model.soft;

import org.jspecify.annotations.Nullable;
import snapjaw.core.Vec;

/**
 * A point on the surface of a rigid body.
 *
 * @param normal points out of the body
 * @param owner the body's user data
 */
public record Spot(Vec at, Vec normal, @Nullable Object owner) {}
