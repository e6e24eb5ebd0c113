/** The runner's screens, drawing and sound. */
@NullMarked
package snapjaw.games.runner.view;

import org.jspecify.annotations.NullMarked;
