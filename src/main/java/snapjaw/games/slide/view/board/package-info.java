/** The board as nodes: its tiles, how they move, and the pointer on them. */
@NullMarked
package snapjaw.games.slide.view.board;

import org.jspecify.annotations.NullMarked;
