/** Opponents, proofs and coaching, for every variant. */
@NullMarked
package snapjaw.games.tictactoe.solver;

import org.jspecify.annotations.NullMarked;
