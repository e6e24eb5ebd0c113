package snapjaw.games.jelly.model.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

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

    private static void assertUnbroken(int firstSeed, int endSeed) {
        assertThat(IntStream.range(firstSeed, endSeed)
                        .boxed()
                        .flatMap(seed -> new Abuse(seed).run().stream().limit(1).map(fault -> seed + ": " + fault)))
                .isEmpty();
    }
}
