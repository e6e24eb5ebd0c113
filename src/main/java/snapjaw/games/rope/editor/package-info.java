/** The level editor. */
@NullMarked
package snapjaw.games.rope.editor;

import org.jspecify.annotations.NullMarked;
