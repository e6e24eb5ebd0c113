/** The cords that the player sees and swipes at: Verlet ropes that follow the rules but never steer them. */
@NullMarked
package snapjaw.games.rope.model.cord;

import org.jspecify.annotations.NullMarked;
