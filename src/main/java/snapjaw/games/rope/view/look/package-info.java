/** How the river, the crocodile and each toy are drawn. */
@NullMarked
package snapjaw.games.rope.view.look;

import org.jspecify.annotations.NullMarked;
