/** The board and the two characters beside it, in play and in replays. */
@NullMarked
package snapjaw.games.tictactoe.view.arena;

import org.jspecify.annotations.NullMarked;
