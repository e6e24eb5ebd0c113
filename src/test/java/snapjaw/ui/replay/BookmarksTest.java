package snapjaw.ui.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import snapjaw.core.Counting;
import snapjaw.core.Replay;
import snapjaw.core.Run;

class BookmarksTest {
    private final Replay<Counting.Goal, Counting.Add> replay = replayOf(40_000);
    private final Bookmarks<Counting.Goal, Counting.Add, Integer, Counting> bookmarks =
            new Bookmarks<>(Counting.ENGINE, replay);

    @Test
    void theyArePlacedOutwardsFromWhereThePlayerIs() {
        assertThat(placeAllNear(21_000)).containsExactly(20_000, 25_000, 15_000, 30_000, 10_000, 35_000, 5_000);
    }

    @Test
    void aShortReplayNeedsNone() {
        assertThat(new Bookmarks<>(Counting.ENGINE, replayOf(1_800)).emptyPlaceNear(0))
                .isEmpty();
    }

    @Test
    void aJumpStartsFromTheClosestRunAndUsesItUp() {
        placeAllNear(0);
        var current = at(32_000);
        assertThat(bookmarks.closestBefore(33_000, current)).isSameAs(current);
        assertThat(bookmarks.closestBefore(36_000, current).tick()).isEqualTo(35_000);
        assertThat(bookmarks.closestBefore(31_000, current).tick()).isEqualTo(30_000);
        assertThat(bookmarks.closestBefore(31_000, current).tick()).isEqualTo(25_000);
        assertThat(bookmarks.closestBefore(4_999, current).tick()).isZero();
        assertThat(placeAllNear(0)).containsExactly(25_000, 30_000, 35_000);
    }

    @Test
    void anyJumpsLeadToTheStateOfPlayingStraightThrough() {
        Random random = new Random(9);
        var run = at(0);
        for (int jump = 0; jump < 40; jump++) {
            if (random.nextInt(4) == 0) {
                placeAllNear(run.tick());
            }
            int goal = random.nextInt(replay.ticks() + 1);
            run = bookmarks.closestBefore(goal, run);
            while (run.tick() < goal) {
                run.step(replay.inputAt(run.tick(), Counting.ENGINE.idle()));
            }
            assertThat(run.checksum()).isEqualTo(at(goal).checksum());
        }
    }

    private List<Integer> placeAllNear(int tick) {
        List<Integer> placed = new ArrayList<>();
        for (Optional<Integer> place = bookmarks.emptyPlaceNear(tick);
                place.isPresent();
                place = bookmarks.emptyPlaceNear(tick)) {
            bookmarks.add(at(place.get()));
            placed.add(place.get());
        }
        return placed;
    }

    private Run<Counting.Goal, Counting.Add, Integer, Counting> at(int tick) {
        return Counting.ENGINE.playTo(replay, tick);
    }

    private static Replay<Counting.Goal, Counting.Add> replayOf(int ticks) {
        return Counting.play(new Random(4).ints(ticks, 0, 3).boxed().toList()).replay();
    }
}
