/** The entry point and the list of games. */
@NullMarked
package snapjaw;

import org.jspecify.annotations.NullMarked;
