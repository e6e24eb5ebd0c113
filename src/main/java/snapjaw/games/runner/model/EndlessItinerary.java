package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import snapjaw.core.Checksum;

/**
 * An endless course. Each leg is a clearing and then several different chunks of one biome, and is faster than the
 * last. Potions are paid out against the energy that the course costs, so only hits and pits can end a run.
 */
final class EndlessItinerary implements Itinerary {
    private static final int CHUNKS_PER_LEG = 6;
    private static final double PACE_PER_LEG = 0.0625;
    /** Potions give back this multiple of what running costs: less on each leg, but never under the floor. */
    private static final double FIRST_GENEROSITY = 1.45;

    private static final double GENEROSITY_PER_LEG = 0.06;
    private static final double LEAST_GENEROSITY = 1.02;
    /** One chunk in this many has no letter. */
    private static final int LETTER_REST = 3;

    /** One chunk in this many has a power-up. */
    private static final int POWER_PERIOD = 2;

    private final RunnerLevel level;
    private final Random random;
    private final List<Biome> biomes;
    private final List<Chunk> bag = new ArrayList<>();
    private int laid;
    private double owedEnergy;

    EndlessItinerary(RunnerLevel level, long seed) {
        this.level = level;
        // Mixed, because the first draws of Random are alike for neighbouring seeds.
        this.random = new Random(new Checksum().add(seed).add(seed).value());
        this.biomes =
                level.chunks().stream().map(Chunk::biome).distinct().sorted().toList();
    }

    @Override
    public Section next(double origin) {
        int leg = laid / (CHUNKS_PER_LEG + 1);
        boolean legStarts = laid % (CHUNKS_PER_LEG + 1) == 0;
        Biome biome = biomes.get(leg % biomes.size());
        if (legStarts) {
            bag.clear();
        }
        Chunk chunk = legStarts ? Chunk.clearing(biome, Course.RUN_UP) : draw(biome, leg);
        Stretch stretch = new Stretch(chunk, origin, Math.min(Tuning.FASTEST_PACE, level.pace() + leg * PACE_PER_LEG));
        List<Treat> gifts = new ArrayList<>();
        payPotion(gifts, leg, chunk);
        Treat power = Power.drawnBy(random).treat();
        boolean helped = level.mode() == RunnerLevel.Mode.ENDLESS;
        if (helped && !legStarts && laid % LETTER_REST != 0) {
            gifts.add(Treat.LETTER);
        }
        if (helped && !legStarts && laid % POWER_PERIOD == 0) {
            gifts.add(power);
        }
        laid++;
        return new Section(stretch, origin == 0 ? List.of() : Trail.lay(stretch, gifts, helped));
    }

    private Chunk draw(Biome biome, int leg) {
        if (bag.isEmpty()) {
            List<Chunk> local = level.chunks().stream()
                    .filter(chunk -> chunk.biome() == biome)
                    .toList();
            // The first leg is easy, the hardest chunks come in with the fourth, and the easiest go in the second
            // round.
            int hardest = 1 + (leg + 1) / 2;
            int easiest = leg < Biome.values().length ? 1 : 2;
            local.stream()
                    .filter(chunk -> chunk.difficulty() >= easiest && chunk.difficulty() <= hardest)
                    .forEach(bag::add);
            if (bag.isEmpty()) {
                bag.addAll(local);
            }
        }
        return bag.remove(random.nextInt(bag.size()));
    }

    /** Most potions are small; a debt that they can't keep up with is settled by a large one. */
    private void payPotion(List<Treat> gifts, int leg, Chunk chunk) {
        boolean savingUp = laid % (CHUNKS_PER_LEG + 1) >= CHUNKS_PER_LEG - 2;
        Treat potion = owedEnergy >= Treat.LARGE_POTION.energy() ? Treat.LARGE_POTION : Treat.SMALL_POTION;
        if (owedEnergy >= potion.energy() && (potion == Treat.LARGE_POTION || !savingUp)) {
            gifts.add(potion);
            owedEnergy -= potion.energy();
        }
        double generosity = Math.max(LEAST_GENEROSITY, FIRST_GENEROSITY - leg * GENEROSITY_PER_LEG);
        owedEnergy += chunk.length() * Tuning.DRAIN * generosity;
    }

    @Override
    public double finish() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public int jellies() {
        return 0;
    }
}
