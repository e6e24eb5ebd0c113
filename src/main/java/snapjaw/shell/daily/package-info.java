/** The daily challenges, their streak and their calendar. */
@NullMarked
package snapjaw.shell.daily;

import org.jspecify.annotations.NullMarked;
