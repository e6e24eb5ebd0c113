/** Who plays whom, their clocks, and what is kept of it. No JavaFX. */
@NullMarked
package snapjaw.games.tictactoe.bout;

import org.jspecify.annotations.NullMarked;
