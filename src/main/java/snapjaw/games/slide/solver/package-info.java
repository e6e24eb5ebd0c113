/** Shortest solutions for small boards, and good ones for the rest. */
@NullMarked
package snapjaw.games.slide.solver;

import org.jspecify.annotations.NullMarked;
