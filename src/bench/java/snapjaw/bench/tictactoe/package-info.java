/** Engine matches, weight training and puzzle generation for the tic-tac-toe family. */
@NullMarked
package snapjaw.bench.tictactoe;

import org.jspecify.annotations.NullMarked;
