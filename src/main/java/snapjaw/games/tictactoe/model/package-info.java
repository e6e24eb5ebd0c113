/** The rules of every variant, as immutable positions and matches. */
@NullMarked
package snapjaw.games.tictactoe.model;

import org.jspecify.annotations.NullMarked;
