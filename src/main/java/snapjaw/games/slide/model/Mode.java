package snapjaw.games.slide.model;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snapjaw.core.Ids;

/** The ways to play a board of any size. */
public enum Mode {
    CLASSIC,
    /** Only a few moves from home. */
    GENTLE,
    /** Every size from 2x2 up, against one clock. */
    RELAY,
    /** The tiles turn face down at the first move. */
    BLIND;

    public static Optional<Mode> named(String id) {
        return Stream.of(values())
                .filter(mode -> mode.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Names the mode in level ids and on the command line. */
    public String id() {
        return Ids.of(this);
    }

    /** What results are compared within: {@code 4x4}, or {@code 4x4-relay}. */
    public String level(Grid grid) {
        return this == CLASSIC ? grid.toString() : grid + "-" + id();
    }

    public List<Board> deal(Grid grid, long seed) {
        RandomGenerator random = Shuffle.random(seed);
        Shuffle shuffle = this == GENTLE ? Shuffle.GENTLE : Shuffle.FULL;
        int longest = Math.max(grid.width(), grid.height());
        return IntStream.rangeClosed(this == RELAY ? Grid.MIN_SIDE : longest, longest)
                .mapToObj(side -> new Grid(Math.min(side, grid.width()), Math.min(side, grid.height())))
                .map(stage -> shuffle.deal(stage, random))
                .toList();
    }
}
