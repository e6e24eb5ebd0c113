/** Watching a replay of any game, and saving it as a file or a GIF. */
@NullMarked
package snapjaw.ui.replay;

import org.jspecify.annotations.NullMarked;
