/** Synthesises effects and music from note data, and mixes them onto the sound device. */
@NullMarked
package snapjaw.ui.audio;

import org.jspecify.annotations.NullMarked;
