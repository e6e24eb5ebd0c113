package snapjaw.games.rope.view;

import java.util.Optional;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.solver.Plan;
import snapjaw.games.rope.solver.Trial;

/**
 * A level as it is put before the player.
 *
 * @param id what its results are recorded under
 * @param solution {@link Plan#NOTHING} if none is known; a hint then searches for one
 * @param next where a win leads
 * @param quit where leaving leads
 */
public record Round(
        Kind kind,
        String id,
        String title,
        Trial trial,
        Plan solution,
        Optional<Lesson> lesson,
        Optional<Runnable> next,
        Runnable quit) {
    /** What becomes of a result. */
    public enum Kind {
        /** Recorded, and followed at once by another round. */
        CLASSIC,
        /** Recorded, and compared with the player's best. */
        RANKED,
        /** Recorded, but under an id that many levels share. */
        CASUAL,
        /** A test from the editor, which leaves no trace. */
        TEST
    }

    /** A level from a player's file. */
    public static Round custom(RopeLevel level, long seed, Runnable quit) {
        return new Round(
                Kind.CASUAL,
                "custom",
                level.name(),
                new Trial(level, seed),
                Plan.NOTHING,
                Optional.empty(),
                Optional.empty(),
                quit);
    }
}
