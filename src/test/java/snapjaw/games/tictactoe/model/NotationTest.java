package snapjaw.games.tictactoe.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snapjaw.core.BadInputException;

class NotationTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "ultimate", "renju", "freestyle-20", "standard-15", "7x6x4"})
    void aWholeGameSurvivesBeingWrittenAndRead(String id) {
        Variant variant = Variant.parse(id);
        List<Integer> cells = Boards.randomGame(variant, 1).stream()
                .skip(1)
                .map(Position::lastMove)
                .toList();
        Transcript game = Transcript.of(variant, cells);
        assertThat(game.format()).startsWith(id + " ");
        assertThat(Transcript.parse(game.format(), Variant.CLASSIC)).isEqualTo(game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"RENJU H8 I9 J10", "h8i9j10", "\uFEFFrenju\r\n\r\nh8, i9;\tj10\n", "1. h8 i9 2. j10"})
    void aGameMayBeTypedInManyWays(String text) {
        assertThat(Transcript.parse(text, Variant.RENJU).format()).isEqualTo("renju h8 i9 j10");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XO./.X./...",
                " xo. / .x. / ... ",
                "xo.|.x.|...",
                "xo. .x. ...",
                "x o -/_ x _/- - -/",
                "xo.,.x.,..."
            })
    void aBoardMayBeTypedInManyWays(String text) {
        assertThat(Diagram.parse(text, 3, Mark.X).format()).isEqualTo("classic a1 b1 b2");
    }

    @ParameterizedTest
    @CsvSource({
        "xq./.../..., \"q\"",
        "xo./../..., row 2 has 2 cells",
        "xx./.../..., 2 marks against 0",
        "o../.../..., x goes first",
        "xxx/ooo/..., after a win",
        "x o . . x . . . ., slash",
        "/, no cells",
        "....................., 1 to 20"
    })
    void aBadBoardIsRefusedWithTheReason(String text, String reason) {
        assertThatThrownBy(() -> Diagram.parse(text, 3, Mark.X))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void endlessTextIsRefused() {
        String endless = "a1".repeat(1_000_000);
        assertThatThrownBy(() -> Transcript.parse(endless, Variant.GOMOKU)).hasMessageContaining("at most");
        assertThatThrownBy(() -> Diagram.parse(endless, 3, Mark.X)).hasMessageContaining("at most");
    }

    @Property(tries = 500, seed = "1")
    void aDamagedGameIsReadOrRefused(@ForAll long seed) {
        try {
            Transcript game =
                    Transcript.parse(Damage.to("renju swap2 h8 h9 i9 two j10 g7 black f6", seed), Variant.RENJU);
            assertThat(Transcript.parse(game.format(), Variant.CLASSIC)).isEqualTo(game);
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    @Property(tries = 500, seed = "1")
    void aDamagedBoardIsReadOrRefused(@ForAll long seed) {
        String text = Damage.to("xo../.x../..o./....", seed);
        try {
            assertThat(Diagram.parse(text, 3, Mark.X).moves())
                    .hasSize(text.replaceAll("[^xoXO]", "").length());
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
