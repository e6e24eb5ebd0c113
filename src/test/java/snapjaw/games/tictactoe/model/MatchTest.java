package snapjaw.games.tictactoe.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.BadInputException;
import snapjaw.core.History;
import snapjaw.core.Outcome;

class MatchTest {
    private static History<Match, Move> swap2(String moves) {
        return Transcript.parse("swap2 " + moves, Variant.GOMOKU).replay();
    }

    @ParameterizedTest
    @CsvSource({
        "h8 h9, 0, FIRST",
        "h8 h9 i9, 1, FIRST",
        "h8 h9 i9 white, 1, FIRST",
        "h8 h9 i9 black, 0, SECOND",
        "h8 h9 i9 two a1, 1, FIRST",
        "h8 h9 i9 two a1 a2, 0, FIRST",
        "h8 h9 i9 two a1 a2 black, 1, FIRST",
        "h8 h9 i9 two a1 a2 white, 0, SECOND"
    })
    void swap2HandsOutTurnsAndSides(String moves, int seatToAct, Side startersSide) {
        Match match = swap2(moves).current();
        assertThat(match.seatToAct()).isEqualTo(seatToAct);
        assertThat(match.sideOf(0)).isEqualTo(startersSide);
    }

    @ParameterizedTest
    @CsvSource({"h8 black", "h8 h9 i9 a1", "h8 h9 i9 two a1 a2 two", "h8 h9 i9 white black"})
    void swap2RefusesMovesOutOfOrder(String moves) {
        assertThatThrownBy(() -> swap2(moves)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theOutcomeFollowsTheSeatAndNotTheColour() {
        assertThat(swap2("a1 a9 b1 black b9 c1 c9 d1 d9 e1").outcome()).isEqualTo(Outcome.LOST);
    }
}
