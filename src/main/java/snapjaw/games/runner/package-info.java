/** The side-scrolling runner: what it offers the cabinet and the command line. */
@NullMarked
package snapjaw.games.runner;

import org.jspecify.annotations.NullMarked;
