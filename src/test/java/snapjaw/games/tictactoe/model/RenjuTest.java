package snapjaw.games.tictactoe.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuTest {
    private static final int H8 = Variant.RENJU.parseCell("h8");

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "two threes, f8 g8 h6 h7, '', true",
        "two split threes, e8 g8 h5 h7, '', true",
        "two fours, e8 f8 g8 h5 h6 h7, d8 h4, true",
        "two fours in one line, e8 g8 i8 k8, '', true",
        "a four and a three, e8 f8 g8 h6 h7, d8, false",
        "a straight four, e8 f8 g8, '', false",
        "a three and a blocked three, f8 g8 h6 h7, e8, false",
        "a three with no room for a straight four, f8 g8 h6 h7, d8 j8, false",
        "a three that could only grow into an overline, c8 f8 g8 k8 h6 h7, '', false",
        "a five with two threes, d8 e8 f8 g8 h6 h7 i7 j6, '', false",
        "a five with an overline, d8 e8 f8 g8 h5 h6 h7 h9 h10, '', false",
        "a three whose only straight four is two fours, e8 g8 h6 h7 f9 f10 f11, '', false",
        "a three whose only straight four is two threes, e8 g8 h6 h7 f9 f10 e7 d6, '', false",
        "the same when one of those threes is blocked, e8 g8 h6 h7 f9 f10 e7 d6, f11, true",
    })
    void blackOnTheCentre(String shape, String black, String white, boolean forbidden) {
        assertThat(Boards.withStones(Variant.RENJU, black, white).isForbidden(H8))
                .as(shape)
                .isEqualTo(forbidden);
    }

    @Test
    void nothingIsForbiddenToWhite() {
        assertThat(Boards.after("renju a1 f8 c1 g8 e1 h6 g1 h7 i1").isLegal(H8)).isTrue();
    }
}
