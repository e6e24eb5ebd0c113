/** The settings screen, and the memory of the window's size and place. */
@NullMarked
package snapjaw.shell.settings;

import org.jspecify.annotations.NullMarked;
