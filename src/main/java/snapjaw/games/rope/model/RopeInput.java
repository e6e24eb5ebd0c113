package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Require;

/** What the player did during one tick. */
public record RopeInput(List<Action> actions) {
    public static final int MAX_ACTIONS = 1000;
    public static final RopeInput IDLE = new RopeInput(List.of());

    public RopeInput {
        actions = Require.list("actions", actions, MAX_ACTIONS);
    }

    public static RopeInput of(Action... actions) {
        return new RopeInput(List.of(actions));
    }
}
