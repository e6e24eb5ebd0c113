/** A bot that follows a level's route, to prove that the level can be won. */
@NullMarked
package snapjaw.games.jelly.solver;

import org.jspecify.annotations.NullMarked;
