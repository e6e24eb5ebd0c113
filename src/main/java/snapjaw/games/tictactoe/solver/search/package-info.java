/** What the searches share: budgets, scores and hash tables. */
@NullMarked
package snapjaw.games.tictactoe.solver.search;

import org.jspecify.annotations.NullMarked;
