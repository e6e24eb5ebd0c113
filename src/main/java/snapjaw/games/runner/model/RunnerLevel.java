package snapjaw.games.runner.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Level;
import snapjaw.core.Require;

/**
 * A course and the team that runs it. It holds its chunks itself, so that a replay needs no other file.
 *
 * @param pace the speed of a stage, or the starting speed of an endless course
 * @param chunks run in order in a stage; drawn by the seed in an endless course
 * @param team left out of level files, and filled in when a player starts a run
 */
public record RunnerLevel(
        int format,
        String name,
        Mode mode,
        double pace,
        List<Chunk> chunks,
        @Nullable Team team) implements Level {

    public static final int FORMAT = 1;
    private static final int MAX_CHUNKS = 500;

    /** How the chunks become a course. */
    public enum Mode {
        STAGE,
        ENDLESS,
        /** The endless course with no help but its potions: what the search bot runs. */
        TRIAL
    }

    public RunnerLevel {
        Require.format(format, FORMAT);
        Require.present("name", name);
        Require.present("mode", mode);
        Require.range("pace", pace, Tuning.SLOWEST_PACE, Tuning.FASTEST_PACE);
        chunks = Require.list("chunks", chunks, MAX_CHUNKS);
        Require.that("chunks", !chunks.isEmpty(), "runner.problem.empty");
    }

    public boolean isEndless() {
        return mode != Mode.STAGE;
    }

    public RunnerLevel with(Team chosen) {
        return new RunnerLevel(format, name, mode, pace, chunks, chosen);
    }

    /** The same course with no help but its potions: what the search bot runs. */
    public RunnerLevel asTrial() {
        if (isEndless()) {
            return new RunnerLevel(format, name, Mode.TRIAL, pace, chunks, null);
        }
        List<Chunk> bare = chunks.stream()
                .map(chunk -> chunk.withGifts(
                        chunk.gifts().stream().filter(gift -> gift.energy() > 0).toList()))
                .toList();
        return new RunnerLevel(format, name, mode, pace, bare, null);
    }

    /** Whether two levels differ in nothing but their teams. */
    public boolean isSameCourseAs(RunnerLevel other) {
        return with(Team.STARTER).equals(other.with(Team.STARTER));
    }
}
