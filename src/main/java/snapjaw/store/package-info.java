/** Player data, in one SQLite file. */
@NullMarked
package snapjaw.store;

import org.jspecify.annotations.NullMarked;
