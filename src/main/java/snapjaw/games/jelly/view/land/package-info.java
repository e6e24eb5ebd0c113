/** The scenery of a course: its sky, its ground and what grows there. */
@NullMarked
package snapjaw.games.jelly.view.land;

import org.jspecify.annotations.NullMarked;
