/** The engine and the prover for Ultimate tic-tac-toe. */
@NullMarked
package snapjaw.games.tictactoe.solver.ultimate;

import org.jspecify.annotations.NullMarked;
