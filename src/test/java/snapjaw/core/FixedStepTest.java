package snapjaw.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    private static final long SECOND = 1_000_000_000L;

    private final FixedStep clock = new FixedStep();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void tenSecondsAreTheSameTicksOnEveryMonitor(int framesASecond) {
        assertThat(ticksInTenSeconds(framesASecond, 1)).isEqualTo(600);
    }

    @Test
    void halfSpeedRunsHalfTheTicks() {
        assertThat(ticksInTenSeconds(50, 0.5)).isEqualTo(300);
    }

    @Test
    void aStallIsNotCaughtUp() {
        clock.ticksAt(0, 1);
        assertThat(clock.ticksAt(2 * SECOND, 1)).isLessThanOrEqualTo(5);
        assertThat(clock.ticksAt(2 * SECOND + SECOND / 59, 1)).isEqualTo(1);
    }

    @Test
    void aPauseIsNeverSimulated() {
        clock.ticksAt(0, 1);
        clock.pause();
        assertThat(clock.ticksAt(60 * SECOND, 1)).isZero();
    }

    private int ticksInTenSeconds(int framesASecond, double speed) {
        int ticks = 0;
        for (long frame = 0; frame <= 10L * framesASecond; frame++) {
            ticks += clock.ticksAt(frame * SECOND / framesASecond, speed);
        }
        return ticks;
    }
}
