package snapjaw.games.tictactoe.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InfoTest {
    private final Info info = new Info();

    @Test
    void aTurnLeavesTimeToAnswer() {
        info.set("timeout_turn 200");
        assertThat(info.thinkingMillis()).isBetween(150L, 180L);
        info.set("timeout_turn 0");
        assertThat(info.thinkingMillis()).isZero();
    }

    @Test
    void aMatchOfAnyLengthStaysWithinItsTime() {
        info.set("timeout_turn 30000");
        info.set("timeout_match 10000");
        long used = 0;
        for (int move = 0; move < 200; move++) {
            long millis = info.thinkingMillis() + 2;
            info.spend(millis);
            used += millis;
        }
        assertThat(used).isBetween(8_000L, 9_500L);
        info.startGame();
        assertThat(info.thinkingMillis()).isGreaterThan(500);
    }

    @Test
    void theManagersClockWinsEvenWhenItHasRunOut() {
        info.set("timeout_match 100000");
        info.set("time_left -5");
        assertThat(info.thinkingMillis()).isZero();
    }

    @Test
    void aTightMemoryLimitShrinksTheTable() {
        int unlimited = info.tableBytes();
        info.set("max_memory 83886080");
        assertThat(info.tableBytes()).isLessThanOrEqualTo(unlimited / 8);
    }
}
