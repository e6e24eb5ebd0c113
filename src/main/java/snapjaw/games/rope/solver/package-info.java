/** Searches and proofs for the rope game: solving, checking, hinting and making levels. */
@NullMarked
package snapjaw.games.rope.solver;

import org.jspecify.annotations.NullMarked;
