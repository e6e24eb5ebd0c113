/** The score window, and the table that it prints. */
@NullMarked
package snapjaw.ui.scores;

import org.jspecify.annotations.NullMarked;
