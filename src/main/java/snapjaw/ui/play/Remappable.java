package snapjaw.ui.play;

import java.util.List;
import java.util.Map;

/** A {@code Game} that is played with keys, which the settings then list. */
public interface Remappable {
    List<Control> controls();

    /** The keys of other modes, which may be the same as the main ones, by the text key of each mode's name. */
    default Map<String, List<Control>> otherModes() {
        return Map.of();
    }
}
