/** Achievements: earning, announcing and listing them. */
@NullMarked
package snapjaw.shell.feats;

import org.jspecify.annotations.NullMarked;
