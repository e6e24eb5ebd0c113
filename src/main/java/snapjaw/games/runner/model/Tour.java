package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The daily course: a stage drawn by a seed, with an easier and a harder chunk from every land. */
public final class Tour {
    private static final double PACE = 1.25;

    private Tour() {}

    public static RunnerLevel of(String name, List<Chunk> pool, long seed) {
        Random random = new Random(seed);
        List<Chunk> shuffled = new ArrayList<>(pool);
        Collections.shuffle(shuffled, random);
        List<Chunk> chunks = new ArrayList<>();
        for (Biome biome : Biome.values()) {
            List<Chunk> local =
                    shuffled.stream().filter(chunk -> chunk.biome() == biome).toList();
            Chunk easier = local.stream()
                    .filter(chunk -> chunk.difficulty() < Chunk.HARDEST)
                    .findFirst()
                    .orElseThrow();
            Chunk harder = local.stream()
                    .filter(chunk -> chunk.difficulty() > easier.difficulty())
                    .findFirst()
                    .orElseThrow();

            chunks.add(easier.withGifts(List.of(Treat.LETTER)));
            chunks.add(harder.withGifts(
                    List.of(Treat.SMALL_POTION, Power.drawnBy(random).treat())));
        }
        return new RunnerLevel(RunnerLevel.FORMAT, name, RunnerLevel.Mode.STAGE, PACE, chunks, null);
    }
}
