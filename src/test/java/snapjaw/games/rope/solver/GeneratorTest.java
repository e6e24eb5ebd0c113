package snapjaw.games.rope.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    @Test
    void aSeedAlwaysGivesTheSameLevel() {
        assertThat(Generator.generate(1)).isEqualTo(Generator.generate(1));
    }

    @Tag("proof")
    @ParameterizedTest
    @ValueSource(longs = {0, 2, 3, 4, 5, 6, 20_260_701, Long.MIN_VALUE, Long.MAX_VALUE})
    void anySeedGivesAProvenLevel(long seed) {
        Generator.Result result = Generator.generate(seed);
        Trial trial = new Trial(result.level());
        assertThat(trial.perfect(result.plan())).isTrue();
        assertThat(trial.stars()).isEqualTo(3);
        assertThat(Generator.kindsOfToy(result.level())).isGreaterThanOrEqualTo(2);
        assertThat(Generator.timedActions(trial, result.plan())).isGreaterThanOrEqualTo(2);
        assertThat(Hands.successRate(trial, result.plan(), 100, 77)).isGreaterThanOrEqualTo(Hands.ENOUGH);
    }
}
