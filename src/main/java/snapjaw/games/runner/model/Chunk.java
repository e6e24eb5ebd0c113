package snapjaw.games.runner.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;

/**
 * A designed piece of course. It starts and ends on clear ground, so that any chunk can follow any other.
 *
 * @param difficulty from 1 to 3; an endless course brings in the harder ones as it goes
 * @param springs where springs stand on the ground
 * @param line where the good line jumps; jellies are laid along it
 * @param detour where the risky line jumps; coins and big jellies are laid where it leaves the good one
 * @param gifts potions wait at the entrance, and anything else at the top of the good line's jumps
 */
public record Chunk(
        String name,
        Biome biome,
        int difficulty,
        int length,
        List<Pit> pits,
        List<Platform> platforms,
        List<Hazard> hazards,
        List<Integer> springs,
        List<Integer> line,
        List<Integer> detour,
        List<Treat> gifts,
        @Nullable Lesson lesson) {

    public static final int MAX_LENGTH = 8000;
    /** Units of clear ground at each end. */
    public static final int MARGIN = 200;

    /** The highest floor that a platform or a hazard may have, in units. */
    static final int MAX_HEIGHT = 260;

    static final int HARDEST = 3;

    private static final int MAX_PIECES = 60;
    private static final int MAX_GIFTS = 4;

    public Chunk {
        Require.present("name", name);
        Require.present("biome", biome);
        Require.range("difficulty", difficulty, 1, HARDEST);
        Require.range("length", length, 3 * MARGIN, MAX_LENGTH);
        pits = Require.list("pits", pits, MAX_PIECES);
        platforms = Require.list("platforms", platforms, MAX_PIECES);
        hazards = Require.list("hazards", hazards, MAX_PIECES);
        springs = Require.list("springs", springs, MAX_PIECES);
        line = Require.list("line", line, MAX_PIECES);
        detour = Require.list("detour", detour, MAX_PIECES);
        gifts = Require.list("gifts", gifts, MAX_GIFTS);
        pits.forEach(pit -> requireInside("pits", pit.x(), pit.end(), length));
        platforms.forEach(platform -> requireInside("platforms", platform.x(), platform.end(), length));
        hazards.forEach(hazard -> requireInside("hazards", hazard.x(), hazard.x(), length));
        springs.forEach(spring -> requireInside("springs", spring, spring, length));
        line.forEach(jump -> Require.range("line", jump, 0, length));
        detour.forEach(jump -> Require.range("detour", jump, 0, length));
        for (int i = 1; i < pits.size(); i++) {
            Require.that("pits", pits.get(i - 1).end() < pits.get(i).x(), "problem.order");
        }
    }

    /** Level ground with nothing in the way. */
    public static Chunk clearing(Biome biome, int length) {
        return new Chunk(
                "Clearing",
                biome,
                1,
                length,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    public Chunk withGifts(List<Treat> others) {
        return new Chunk(
                name, biome, difficulty, length, pits, platforms, hazards, springs, line, detour, others, lesson);
    }

    private static void requireInside(String field, int from, int to, int length) {
        Require.that(field, from >= MARGIN && to <= length - MARGIN, "runner.problem.margin", MARGIN, from);
    }
}
