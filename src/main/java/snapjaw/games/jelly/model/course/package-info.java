/** A level of the adventure, and one attempt at it. */
@NullMarked
package snapjaw.games.jelly.model.course;

import org.jspecify.annotations.NullMarked;
