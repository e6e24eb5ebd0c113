package snapjaw.ui;

import java.util.Optional;
import java.util.function.BiFunction;
import snapjaw.core.Engine;
import snapjaw.core.Replay;
import snapjaw.core.Simulation;

/**
 * How a game's replays are checked and shown.
 *
 * @param race starts the replay's level with the replay as a ghost, in games that have ghosts
 */
public record ReplayKind<L, I, E, S extends Simulation<I, E>>(
        Engine<L, I, E, S> engine,
        RunView.Maker<L, I, E, S> view,
        Optional<BiFunction<Arcade, Replay<L, I>, Screen>> race) {}
