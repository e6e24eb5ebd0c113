/** The sliding puzzle's commands. */
@NullMarked
package snapjaw.games.slide.cli;

import org.jspecify.annotations.NullMarked;
