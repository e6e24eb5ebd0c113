/** The rope game's screens, and what the player does on them. */
@NullMarked
package snapjaw.games.rope.view;

import org.jspecify.annotations.NullMarked;
