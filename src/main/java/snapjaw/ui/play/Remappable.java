package snapjaw.ui.play;

import java.util.List;

/** A {@code Game} that is played with keys, which the settings then list. */
public interface Remappable {
    List<Control> controls();
}
