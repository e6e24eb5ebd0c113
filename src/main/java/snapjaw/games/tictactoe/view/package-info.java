/** The set-up, play, review and puzzle screens. */
@NullMarked
package snapjaw.games.tictactoe.view;

import org.jspecify.annotations.NullMarked;
