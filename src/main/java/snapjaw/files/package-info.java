/** Reading and writing the files that players share: levels, replays, pictures and typed text. */
@NullMarked
package snapjaw.files;

import org.jspecify.annotations.NullMarked;
