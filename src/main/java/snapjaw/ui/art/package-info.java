/** Turns the SVG art into images that are crisp at the window's size. */
@NullMarked
package snapjaw.ui.art;

import org.jspecify.annotations.NullMarked;
