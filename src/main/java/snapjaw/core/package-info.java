/** What every game's model is made of. Depends on the JDK alone. */
@NullMarked
package snapjaw.core;

import org.jspecify.annotations.NullMarked;
