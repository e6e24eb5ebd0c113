/** What all screens share: the window, navigation, cards, buttons and text. */
@NullMarked
package snapjaw.ui;

import org.jspecify.annotations.NullMarked;
