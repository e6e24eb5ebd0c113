package snapjaw.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class RunTest {
    @Property(tries = 50, seed = "1")
    void aReplayEndsAsItsRunDid(@ForAll @Size(max = 700) List<@IntRange(max = 2) Integer> amounts) {
        var run = Counting.play(amounts);
        assertThat(Counting.ENGINE.verify(run.replay()).checksum()).isEqualTo(run.checksum());
    }

    @Property(tries = 50, seed = "2")
    void rewindingIsNeverHavingGoneOn(
            @ForAll @Size(min = 400, max = 700) List<@IntRange(max = 2) Integer> amounts,
            @ForAll @IntRange(max = 400) int tick) {
        assertThat(Counting.play(amounts).rewoundTo(tick).replay())
                .isEqualTo(Counting.play(amounts.subList(0, tick)).replay());
    }
}
