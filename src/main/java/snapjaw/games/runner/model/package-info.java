/** The runner's rules. Distances are stage units; x runs along the course and y is the height above the ground. */
@NullMarked
package snapjaw.games.runner.model;

import org.jspecify.annotations.NullMarked;
