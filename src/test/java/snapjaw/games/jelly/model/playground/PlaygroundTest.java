package snapjaw.games.jelly.model.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Blob;
import snapjaw.games.jelly.model.soft.Material;
import snapjaw.games.jelly.model.soft.Outline;

class PlaygroundTest {
    private static final Mould ROUND = new Mould(Outline.ROUND, Mould.USUAL_RADIUS, 0);
    private static final Vec MIDDLE = new Vec(640, 300);

    private final Playground box = new Playground(Layout.EMPTY);

    private void play(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> box.tick());
    }

    @ParameterizedTest
    @EnumSource(Outline.class)
    void slammedIntoACornerItStaysInsideAndRegainsItsShape(Outline outline) {
        Blob blob = box.drop(new Mould(outline, 40, 0), new Vec(1000, 400))
                .orElseThrow()
                .blob();
        double area = blob.signedArea();
        blob.push(new Vec(9000, 9000));
        for (int tick = 0; tick < 120; tick++) {
            box.tick();
            assertThat(IntStream.range(0, Blob.BODIES).mapToObj(blob::node)).allMatch(Box::contains);
            assertThat(blob.signedArea()).isPositive();
        }
        assertThat(blob.signedArea()).isCloseTo(area, within(0.1 * area));
    }

    @Test
    void aPileComesToRestWithoutShivering() {
        for (int i = 0; i < 45; i++) {
            int row = i / 15;
            box.drop(ROUND, new Vec(70 + i % 15 * 80 + row % 2 * 20, 560 - row * 90));
        }
        play(600);
        List<Vec> before = nodes();
        for (int tick = 0; tick < 30; tick++) {
            box.tick();
            List<Vec> now = nodes();
            assertThat(IntStream.range(0, now.size())
                            .mapToDouble(i -> now.get(i).distance(before.get(i)))
                            .max()
                            .orElseThrow())
                    .isLessThan(0.5);
        }
        assertThat(Abuse.tangles(box)).isEmpty();
    }

    private List<Vec> nodes() {
        return box.toys().stream()
                .flatMap(toy -> IntStream.range(0, Blob.BODIES).mapToObj(toy.blob()::node))
                .toList();
    }

    @Test
    void pastTheLimitTheOldestPops() {
        Toy oldest = box.drop(ROUND, MIDDLE).orElseThrow();
        IntStream.range(1, Playground.MAX_BLOBS).forEach(i -> box.drop(ROUND, MIDDLE));
        assertThat(box.toys()).contains(oldest);
        box.drop(ROUND, MIDDLE);
        assertThat(box.toys()).hasSize(Playground.MAX_BLOBS).doesNotContain(oldest);
        assertThat(box.takeEvents()).singleElement().isInstanceOf(Playground.Event.Popped.class);
    }

    @Test
    void aThrownBlobFliesOn() {
        Toy toy = box.drop(ROUND, new Vec(200, 400)).orElseThrow();
        box.grab(toy, toy.blob().centre());
        box.dragTo(new Vec(700, 200));
        play(12);
        box.release();
        play(3);
        assertThat(toy.blob().velocity().x()).isGreaterThan(900);
    }

    @Test
    void aPinHoldsItAndARampTurnsItAside() {
        box.place(new Obstacle(new Vec(150, 300), new Vec(450, 450)));
        Toy pinned = box.drop(ROUND, new Vec(1000, 200)).orElseThrow();
        Toy rolling = box.drop(ROUND, new Vec(200, 150)).orElseThrow();
        box.togglePin(pinned);
        play(120);
        assertThat(pinned.blob().centre().distance(new Vec(1000, 200))).isLessThan(1);
        assertThat(rolling.blob().centre().x()).isGreaterThan(480);
    }

    @Test
    void tiltedGravityPullsSideways() {
        Toy toy = box.drop(ROUND, MIDDLE).orElseThrow();
        box.tune(new Tuning(Material.JELLY, 1, -90));
        play(200);
        assertThat(toy.blob().centre().distance(new Vec(Box.LEFT + 36, MIDDLE.y())))
                .isLessThan(40);
    }

    @Test
    void eachSliderDoesWhatItSays() {
        assertThat(fall(new Material(0, 0.2, 1, 0, 0.5)).flattest())
                .isGreaterThan(1.5 * fall(new Material(1, 0.2, 1, 0, 0.5)).flattest());
        assertThat(fall(new Material(0, 0.2, 1, 0, 0.5)).flattest())
                .isGreaterThan(1.5 * fall(new Material(0, 0.2, 0, 0, 0.5)).flattest());
        assertThat(fall(new Material(0.3, 0, 1, 0.6, 0.5)).wobble())
                .isGreaterThan(1.5 * fall(new Material(0.3, 1, 1, 0.6, 0.5)).wobble());
        assertThat(fall(new Material(0.8, 0.5, 0.5, 1, 0.5)).rebound())
                .isGreaterThan(1.5 * fall(new Material(0.8, 0.5, 0.5, 0, 0.5)).rebound());
        assertThat(fall(new Material(0.3, 0.5, 0.5, 0, 1)).spin())
                .isGreaterThan(1 + fall(new Material(0.3, 0.5, 0.5, 0, 0)).spin());
    }

    private record Landing(double flattest, double rebound, double wobble, double spin) {}

    private static Landing fall(Material material) {
        Playground own = new Playground(new Layout(new Tuning(material, 1, 0), List.of(), List.of()));
        Blob blob = own.drop(ROUND, MIDDLE).orElseThrow().blob();
        blob.push(new Vec(200, 0));
        double flattest = 0;
        double rebound = 0;
        double wobble = 0;
        for (int tick = 0; tick < 70; tick++) {
            own.tick();
            flattest = Math.max(flattest, blob.flatness());
            wobble += tick > 55 ? blob.flatness() : 0;
            rebound = Math.max(rebound, -blob.velocity().y());
        }
        return new Landing(flattest, rebound, wobble, blob.spin());
    }
}
