/** The rope game. */
@NullMarked
package snapjaw.games.rope;

import org.jspecify.annotations.NullMarked;
