package snapjaw.games.jelly.model.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snapjaw.core.Vec;
import snapjaw.games.jelly.model.soft.Outline;

class RobustnessTest {
    @Test
    void aFewRoughRunsBreakNothing() {
        assertUnbroken(0, 4);
    }

    @Test
    @Tag("proof")
    void overAHundredRoughRunsBreakNothing() {
        assertUnbroken(4, 124);
    }

    @ParameterizedTest
    @EnumSource(Outline.class)
    @Tag("proof")
    void aBoxFilledPastItsLimitStaysSound(Outline outline) {
        Playground box = new Playground(Layout.EMPTY);
        for (int i = 0; i < Playground.MAX_BLOBS + 20; i++) {
            box.drop(new Mould(outline, Mould.USUAL_RADIUS, 0), new Vec(70 + i * 337 % 1140, 70));
            IntStream.range(0, 4).forEach(tick -> box.tick());
        }
        IntStream.range(0, 300).forEach(tick -> box.tick());
        assertThat(Abuse.tangles(box)).isEmpty();
    }

    private static void assertUnbroken(int firstSeed, int endSeed) {
        assertThat(IntStream.range(firstSeed, endSeed)
                        .boxed()
                        .flatMap(seed -> new Abuse(seed).run().stream().limit(1).map(fault -> seed + ": " + fault)))
                .isEmpty();
    }
}
