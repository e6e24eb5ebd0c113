/** The engine and the provers for k in a row, from 3x3 to Gomoku. */
@NullMarked
package snapjaw.games.tictactoe.solver.line;

import org.jspecify.annotations.NullMarked;
