/** What stands in a course: each gadget, with the plan that a level file gives for it. */
@NullMarked
package snapjaw.games.jelly.model.gadgets;

import org.jspecify.annotations.NullMarked;
