package snapjaw.ui.audio;

import java.util.Comparator;
import java.util.List;

/** Cues in order of time. They repeat every {@code loop} frames, or play once if that is 0. */
record Score(List<Cue> cues, int loop) {
    Score {
        cues = cues.stream().sorted(Comparator.comparingInt(Cue::start)).toList();
    }
}
