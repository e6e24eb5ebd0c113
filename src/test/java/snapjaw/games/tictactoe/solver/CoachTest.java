package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snapjaw.core.History;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.search.Value;

class CoachTest {
    private static Map<Integer, Verdict> verdicts(String game) {
        Position position = Boards.after(game);
        Map<Integer, Verdict> verdicts = new Coach(position.variant()).verdicts(position);
        assertThat(verdicts.keySet()).containsExactlyElementsOf(position.legalMoves());
        return verdicts;
    }

    private static Review review(String game) {
        Transcript transcript = Transcript.parse(game, Variant.CLASSIC);
        History<Match, Move> history = transcript.replay();
        List<Position> positions = IntStream.rangeClosed(0, history.moveCount())
                .mapToObj(count -> history.after(count).position())
                .toList();
        List<Double> shares = new ArrayList<>();
        Review review = new Coach(transcript.variant()).review(positions, shares::add);
        assertThat(shares).isSorted().endsWith(1.0);
        return review;
    }

    @Test
    void onlyTheCentreAnswersACorner() {
        verdicts("classic a1")
                .forEach((cell, verdict) -> assertThat(verdict.proven()).contains(cell == 4 ? Value.DRAW : Value.LOSS));
    }

    @Test
    void ignoringAnOpenThreeIsAProvenLossAndBlockingItAnEstimate() {
        List<Integer> blocks = Boards.cells(Variant.GOMOKU, "g8 k8");
        verdicts("freestyle-15 h8 h9 i8 i9 j8")
                .forEach((cell, verdict) -> assertThat(verdict.proven())
                        .isEqualTo(blocks.contains(cell) ? Optional.empty() : Optional.of(Value.LOSS)));
    }

    @Test
    void anEstimateNeverClaimsCertainty() {
        assertThat(verdicts("ultimate e5").values()).allSatisfy(verdict -> {
            assertThat(verdict.proven()).isEmpty();
            assertThat(verdict.chance()).isStrictlyBetween(0.0, 1.0);
        });
    }

    @Test
    void theReviewNamesTheMoveThatLostAndABetterOne() {
        Review review = review("classic a1 b1 b2 c3 a3 a2 c1");
        assertThat(review.verdicts()).hasSize(8);
        assertThat(review.mistake()).contains(new Review.Mistake(1, Optional.of(4)));
    }

    @Test
    void theReviewBlamesAMissedBlockInGomoku() {
        Review review = review("freestyle-15 h8 h9 i7 i9 g7 j9 a1 k9 g9 l9");
        assertThat(review.mistake().orElseThrow().position()).isEqualTo(6);
        assertThat(review.verdicts().get(7).proven()).contains(Value.WIN);
    }

    @Test
    void aDrawHasNoLosingMove() {
        assertThat(review("classic b2 a1 c1 a3 a2 c2 b1 b3 c3").mistake()).isEmpty();
    }
}
