/** The walled box of blobs, pegs and ramps. */
@NullMarked
package snapjaw.games.jelly.model.playground;

import org.jspecify.annotations.NullMarked;
