package snapjaw.games.slide.model;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snapjaw.core.Outcome;
import snapjaw.files.Json;

class AttemptTest {
    private static final String TWO_FROM_HOME = "1 2 3/4 5 6/0 7 8";

    private static Attempt playing(String scrambles, String moves) {
        Attempt attempt = new Attempt(Puzzle.typed(scrambles, "numbers"), "3x3");
        Move.parseAll(moves).forEach(move -> attempt.play(move, 100L * attempt.slides()));
        return attempt;
    }

    @Test
    void undoAndRedoKeepTheCountOfSlides() {
        Attempt attempt = playing(TWO_FROM_HOME, "D2L");
        attempt.undo();
        attempt.undo();
        assertThat(attempt.board()).hasToString(TWO_FROM_HOME);
        attempt.redo(900);
        assertThat(attempt.slides()).isEqualTo(2);
        attempt.play(new Move(Direction.UP, 1), 950);
        assertThat(attempt.canRedo()).isFalse();
        assertThat(attempt.save(1000).moveMillis()).containsExactly(900L, 950L);
    }

    @Test
    void aRelayMovesOnByItselfAndReplays() {
        Attempt attempt = playing("1 2/0 3\n" + TWO_FROM_HOME, "L");
        assertThat(attempt.board()).hasToString(TWO_FROM_HOME);
        assertThat(attempt.isWon()).isFalse();
        attempt.play(new Move(Direction.LEFT, 2), 500);
        assertThat(SlideRules.ENGINE.verify(attempt.replay()).simulation().outcome())
                .isEqualTo(Outcome.WON);
        assertThat(Mode.RELAY.deal(new Grid(5, 3), 1))
                .extracting(board -> board.grid().toString())
                .containsExactly("2x2", "3x3", "4x3", "5x3");
    }

    @Test
    void aScrambleSeenBeforeIsPractice() {
        assertThat(playing(TWO_FROM_HOME, "").again().level()).isEqualTo("3x3");
        assertThat(playing(TWO_FROM_HOME, "D").again().level()).isEqualTo("3x3-practice");
    }

    @Test
    void starsFollowTheMovesAndTheHelp() {
        assertThat(playing(TWO_FROM_HOME, "DUL2").stars(2)).isEqualTo(3);
        assertThat(playing(TWO_FROM_HOME, "D2U2L2").stars(2)).isEqualTo(2);
        assertThat(playing(TWO_FROM_HOME, "D2U2D2U2DUL2").stars(2)).isEqualTo(1);
        Attempt shown = playing(TWO_FROM_HOME, "L2");
        shown.accept(Attempt.Aid.SHOWN);
        shown.accept(Attempt.Aid.HINTS);
        assertThat(shown.stars(2)).isZero();
    }

    @Test
    void theFirstSaveFormatStillOpens() {
        String json = """
                {"format": 1, "puzzle": {"mode": "blind", "scrambles": ["1 2 3/4 5 6/0 7 8"], "picture": "reef"},
                 "level": "3x3-blind", "moves": "DD", "moveMillis": [0, 300], "millis": 4000, "aid": "hints"}
                """;
        Attempt.Saved saved = Json.parse(json.getBytes(StandardCharsets.UTF_8), "save", Attempt.Saved.class);
        Attempt attempt = Attempt.restore(saved);
        assertThat(attempt.board()).hasToString("0 2 3/1 5 6/4 7 8");
        assertThat(attempt.save(4000)).isEqualTo(saved);
    }

    @Test
    void aSolvedBoardIsNoPuzzle() {
        assertThatThrownBy(() -> Puzzle.typed("1 2/3 0", "numbers")).hasMessageContaining("solved already");
    }

    @Test
    void averagesDropTheBestAndWorstTwentieth() {
        Times times = new Times(List.of(10L, 20L, 30L, 40L, 900L, 800L));
        assertThat(times.latestAverage(5)).hasValue(290);
        assertThat(times.bestAverage(5)).hasValue(30);
        assertThat(times.latestAverage(12)).isEmpty();
        Times hundred = new Times(Stream.of(nCopies(5, 99_999L), nCopies(5, 1L), nCopies(90, 50L))
                .flatMap(List::stream)
                .toList());
        assertThat(hundred.latestAverage(100)).hasValue(50);
    }

    @ParameterizedTest
    @CsvSource({"'1 2 0/4 5 3/7 8 6', UU, '10, 10'", "'1 2/0 3\n1 2 3/4 5 6/0 7 8', LLL, '10, 20'"})
    void splitsEndAtEachSettledLineOrEachBoardOfARelay(String boards, String moves, String splits) {
        Attempt attempt = Attempt.practice(Puzzle.typed(boards, "numbers"));
        Move.parseAll(moves).forEach(move -> attempt.play(move, 10L * (attempt.slides() + 1)));
        assertThat(Splits.of(attempt)).hasToString("[" + splits + "]");
    }
}
