/** What stands and moves in the lobby: the cabinets, the host and the butterfly. */
@NullMarked
package snapjaw.shell.lobby;

import org.jspecify.annotations.NullMarked;
