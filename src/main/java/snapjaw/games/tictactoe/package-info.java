/** The tic-tac-toe family: classic, any m,n,k board, Ultimate and Gomoku. */
@NullMarked
package snapjaw.games.tictactoe;

import org.jspecify.annotations.NullMarked;
