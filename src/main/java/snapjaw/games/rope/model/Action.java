package snapjaw.games.rope.model;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import snapjaw.core.Require;

/** One thing that the player does. An action that fits nothing in the level is ignored. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Action.Cut.class, name = "cut"),
    @JsonSubTypes.Type(value = Action.Tap.class, name = "tap"),
    @JsonSubTypes.Type(value = Action.Move.class, name = "move")
})
public sealed interface Action {
    /** Places along a rope or a track are whole numbers up to this, so that replays are exact. */
    int FULL = 1000;

    /** Whether both do the same kind of thing to the same rope or toy. */
    default boolean sameTarget(Action other) {
        return switch (this) {
            case Cut cut -> other instanceof Cut same && same.line == cut.line;
            case Tap tap -> tap.equals(other);
            case Move move -> other instanceof Move same && same.toy == move.toy;
        };
    }

    /** Cuts one of {@link Scene#lines}, {@code at} thousandths of the way from its anchor. */
    record Cut(int line, int at) implements Action {
        public Cut {
            Require.range("at", at, 0, FULL);
        }

        /** A cut halfway along. */
        public static Cut middleOf(int line) {
            return new Cut(line, FULL / 2);
        }
    }

    /** Pops a bubble, squeezes a puffer or flips a gravity switch. */
    record Tap(int toy) implements Action {}

    /** Sends a slider along its track, or a winch from shortest (0) to longest, at its own speed. */
    record Move(int toy, int to) implements Action {
        public Move {
            Require.range("to", to, 0, FULL);
        }
    }
}
