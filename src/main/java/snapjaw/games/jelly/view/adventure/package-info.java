/** The screen on which a course is played. */
@NullMarked
package snapjaw.games.jelly.view.adventure;

import org.jspecify.annotations.NullMarked;
