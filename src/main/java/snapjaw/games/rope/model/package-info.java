/** The rope game's rules: levels, toys, inputs, events and the physics that joins them. */
@NullMarked
package snapjaw.games.rope.model;

import org.jspecify.annotations.NullMarked;
