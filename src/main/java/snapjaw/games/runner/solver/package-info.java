/** The search bot that proves courses fair, and the guide that runs a level's good line. */
@NullMarked
package snapjaw.games.runner.solver;

import org.jspecify.annotations.NullMarked;
