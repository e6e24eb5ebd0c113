/** The Gomocup protocol, by which tournament managers drive the engine. */
@NullMarked
package snapjaw.games.tictactoe.protocol;

import org.jspecify.annotations.NullMarked;
