/** The blob: a centre body and a ring of circles, and the springs that hold them. */
@NullMarked
package snapjaw.games.jelly.model.soft;

import org.jspecify.annotations.NullMarked;
