/** The lobby, and the life of the window from launch to exit. */
@NullMarked
package snapjaw.shell;

import org.jspecify.annotations.NullMarked;
