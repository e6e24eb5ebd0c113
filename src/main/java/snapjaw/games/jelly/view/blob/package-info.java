/** Paints blobs, pixel by pixel. */
@NullMarked
package snapjaw.games.jelly.view.blob;

import org.jspecify.annotations.NullMarked;
