package snapjaw.games.rope.model.cord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Vec;
import snapjaw.files.Campaign;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeWorld;

/** The cords of the classic level, whose first three ropes hold one fruit. */
class FilmTest {
    private final RopeWorld world = new RopeWorld(new Campaign<>(RopeWorld.ENGINE).level(Campaign.CLASSIC), 0);
    private final Film film = new Film(world.scene());

    private void play(int ticks, Action... first) {
        for (int i = 0; i < ticks; i++) {
            world.step(i == 0 ? RopeInput.of(first) : RopeInput.IDLE);
            film.record(world.scene());
        }
    }

    private static double length(Strand strand) {
        return IntStream.range(1, strand.size())
                .mapToDouble(i -> strand.point(i).distance(strand.point(i - 1)))
                .sum();
    }

    @Test
    void cordsStartSettledAndStayStill() {
        Strand first = film.current().cordOf(0).orElseThrow();
        assertThat(length(first) / (first.size() - 1)).isBetween(6.0, 12.0);
        for (int tick = 0; tick < 120; tick++) {
            play(1);
            assertThat(film.current().cordOf(0).orElseThrow().along(0.5).distance(first.along(0.5)))
                    .isLessThan(1);
        }
    }

    @Test
    void oneStrokeOfTwoPointsCutsAllThreeRopes() {
        assertThat(film.current().cutsAcross(new Vec(100, 210), new Vec(760, 210)))
                .extracting(Action.Cut::line)
                .containsExactly(0, 1, 2);
        assertThat(film.current().cutsAcross(new Vec(100, 600), new Vec(760, 600)))
                .isEmpty();
    }

    @Test
    void bothHalvesDangleInProportionToTheCut() {
        play(400, new Action.Cut(0, 250));
        assertThat(film.current().strands())
                .filteredOn(strand -> strand.line() == 0)
                .satisfiesExactly(
                        upper -> assertThat(length(upper)).isCloseTo(85, within(6.0)),
                        lower -> assertThat(length(lower)).isCloseTo(255, within(12.0)));
    }

    @Test
    void goingBackMendsACutRope() {
        Frame start = film.current();
        play(2, Action.Cut.middleOf(1));
        assertThat(film.current().cordOf(1)).isEmpty();
        assertThat(new boolean[] {film.back(), film.back(), film.back()}).containsExactly(true, true, false);
        assertThat(film.current()).isSameAs(start);
    }

    @ParameterizedTest
    @CsvSource({"300, 0, 400", "-300, 120, 330", "200, -250, 900", "-40, 300, 500"})
    void aCatenaryJoinsItsEndsWithAllOfItsLengthAndSagsWithGravity(double across, double down, double length) {
        Vec to = new Vec(across, down);
        for (boolean upwards : new boolean[] {false, true}) {
            List<Vec> points = Catenary.between(Vec.ZERO, to, length, upwards);
            assertThat(points.getLast().distance(to)).isLessThan(0.01);
            assertThat(IntStream.range(1, points.size())
                            .mapToDouble(i -> points.get(i).distance(points.get(i - 1)))
                            .sum())
                    .isCloseTo(length, within(length / 100));
            Vec middle = points.get(points.size() / 2);
            assertThat(middle.y() < down * middle.x() / across).isEqualTo(upwards);
        }
    }
}
