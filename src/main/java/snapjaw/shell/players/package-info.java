/** Choosing, editing, exporting and importing players. */
@NullMarked
package snapjaw.shell.players;

import org.jspecify.annotations.NullMarked;
