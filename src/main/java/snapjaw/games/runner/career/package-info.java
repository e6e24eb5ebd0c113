/** What lasts between runs: coins, hired runners and pets, and missions. */
@NullMarked
package snapjaw.games.runner.career;

import org.jspecify.annotations.NullMarked;
