/** What the lobby's other screens have in common. */
@NullMarked
package snapjaw.shell.page;

import org.jspecify.annotations.NullMarked;
