package snapjaw.games.runner.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A stage: a run-up, its chunks in order, and clear ground past the finish line. */
final class StageItinerary implements Itinerary {
    private final RunnerLevel level;
    private final Deque<Section> waiting = new ArrayDeque<>();
    private final double finish;
    private final int jellies;

    StageItinerary(RunnerLevel level) {
        this.level = level;
        waiting.add(clearing(level.chunks().getFirst().biome(), 0));
        for (Chunk chunk : level.chunks()) {
            Stretch stretch = new Stretch(chunk, waiting.getLast().stretch().end(), level.pace());
            waiting.add(new Section(stretch, Trail.lay(stretch, chunk.gifts(), true)));
        }
        finish = waiting.getLast().stretch().end() + Chunk.MARGIN;
        jellies = (int) waiting.stream()
                .flatMap(section -> section.pickups().stream())
                .filter(pickup -> pickup.treat() == Treat.JELLY)
                .count();
    }

    @Override
    public Section next(double origin) {
        return waiting.isEmpty() ? clearing(level.chunks().getLast().biome(), origin) : waiting.removeFirst();
    }

    private Section clearing(Biome biome, double origin) {
        return new Section(new Stretch(Chunk.clearing(biome, Course.RUN_UP), origin, level.pace()), List.of());
    }

    @Override
    public double finish() {
        return finish;
    }

    @Override
    public int jellies() {
        return jellies;
    }
}
