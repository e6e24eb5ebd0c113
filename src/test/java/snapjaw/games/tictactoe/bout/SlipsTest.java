package snapjaw.games.tictactoe.bout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;

class SlipsTest {
    private static Transcript game(String moves) {
        return Transcript.parse(moves, Variant.CLASSIC);
    }

    @Test
    void aWrongMoveCostsOnceAndIsKnownOnlyWhereItWasTried() {
        Slips slips = new Slips();
        assertThat(slips.stars()).isEqualTo(3);
        slips.add(game("a1 b2"), 1);
        slips.add(game("a1 b2"), 1);
        slips.add(game("a1 b2"), 2);
        assertThat(slips.stars()).isEqualTo(2);
        assertThat(slips.after(game("a1 b2"))).containsExactlyInAnyOrder(1, 2);
        assertThat(slips.after(game("a1 b2 c3 a3"))).isEmpty();
        slips.add(game("a1 b2 c3 a3"), 1);
        assertThat(slips.stars()).isEqualTo(1);
    }
}
