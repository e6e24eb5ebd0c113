/** The frame around a game: its loop, keys, pause card, help, results and level map. */
@NullMarked
package snapjaw.ui.play;

import org.jspecify.annotations.NullMarked;
