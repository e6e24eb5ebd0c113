/** Sliding-puzzle boards, moves, shuffles and speed-solving records. */
@NullMarked
package snapjaw.games.slide.model;

import org.jspecify.annotations.NullMarked;
