/** The commands that belong to no one game. */
@NullMarked
package snapjaw.cli;

import org.jspecify.annotations.NullMarked;
