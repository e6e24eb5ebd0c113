/** The soft-body game: a playground and an adventure. */
@NullMarked
package snapjaw.games.jelly;

import org.jspecify.annotations.NullMarked;
