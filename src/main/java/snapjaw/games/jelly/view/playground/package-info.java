/** The playground's screen. */
@NullMarked
package snapjaw.games.jelly.view.playground;

import org.jspecify.annotations.NullMarked;
