/** What the games that use JBox2D share. */
@NullMarked
package snapjaw.physics;

import org.jspecify.annotations.NullMarked;
