/** Draws the gadgets of a course. */
@NullMarked
package snapjaw.games.jelly.view.gadgets;

import org.jspecify.annotations.NullMarked;
