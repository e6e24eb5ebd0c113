/** The sliding puzzle. */
@NullMarked
package snapjaw.games.slide;

import org.jspecify.annotations.NullMarked;
