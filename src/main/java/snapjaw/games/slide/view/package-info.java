/** The sliding puzzle's screens and drawing. */
@NullMarked
package snapjaw.games.slide.view;

import org.jspecify.annotations.NullMarked;
