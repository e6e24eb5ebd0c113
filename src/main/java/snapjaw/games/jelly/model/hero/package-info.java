/** The blob that the player steers, and the forms that it takes. */
@NullMarked
package snapjaw.games.jelly.model.hero;

import org.jspecify.annotations.NullMarked;
