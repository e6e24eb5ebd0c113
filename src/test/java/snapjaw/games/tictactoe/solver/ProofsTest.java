package snapjaw.games.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import snapjaw.games.tictactoe.model.Boards;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.line.ExactSolver;
import snapjaw.games.tictactoe.solver.line.ThreatProver;
import snapjaw.games.tictactoe.solver.search.Budget;
import snapjaw.games.tictactoe.solver.search.Value;
import snapjaw.games.tictactoe.solver.ultimate.UltimateProver;

class ProofsTest {
    private static final Proofs PROOFS = new Proofs(1 << 19);

    @Property(tries = 150, seed = "1")
    void everyMoveOfASmallBoardHasItsMinimaxValue(
            @ForAll @IntRange(min = 3, max = 5) int side,
            @ForAll @IntRange(min = 3, max = 4) int line,
            @ForAll long seed) {
        Position position =
                Boards.crowded(Variant.custom(side, side, Math.max(line, side - 1)), side, side * side - 7, seed);
        assertThat(PROOFS.moveValues(position, Budget.unlimited())).isEqualTo(byBruteForce(position));
    }

    @Property(tries = 40, seed = "1")
    void everyMoveOfAnUltimateEndingHasItsMinimaxValue(@ForAll long seed) {
        Boards.randomGame(Variant.ULTIMATE, seed).stream()
                .filter(each -> Integer.bitCount(each.playableBoards()) > 1
                        && each.legalMoves().size() <= 7)
                .findFirst()
                .ifPresent(position -> assertThat(PROOFS.moveValues(position, Budget.unlimited()))
                        .isEqualTo(byBruteForce(position)));
    }

    private static Map<Integer, Value> byBruteForce(Position position) {
        return position.legalMoves().stream()
                .collect(Collectors.toMap(
                        cell -> cell,
                        cell -> BruteForce.value(position.play(cell)).flip()));
    }

    @Property(tries = 60, seed = "1")
    void shortWinsInARowAreFoundExactly(@ForAll @IntRange(min = 8, max = 15) int stones, @ForAll long seed) {
        Position position = Boards.crowded(Variant.custom(5, 5, 4), 5, stones, seed);
        ThreatProver prover = new ThreatProver(position.variant());
        for (int moves = 1; moves <= 3; moves++) {
            Side attacker = moves == 2 ? position.toMove().other() : position.toMove();
            assertThat(prover.winsWithin(position, attacker, moves, Budget.unlimited()))
                    .isEqualTo(BruteForce.wins(position, attacker, moves));
        }
    }

    @Property(tries = 30, seed = "1")
    void shortWinsInUltimateAreFoundExactly(@ForAll @IntRange(min = 2, max = 6) int before, @ForAll long seed) {
        Position position = Boards.randomGame(Variant.ULTIMATE, seed).reversed().get(before);
        UltimateProver prover = new UltimateProver();
        for (Side attacker : Side.values()) {
            assertThat(prover.winsWithin(position, attacker, 2, Budget.unlimited()))
                    .isEqualTo(BruteForce.wins(position, attacker, 2));
        }
    }

    @Property(tries = 60, seed = "1")
    void proofsByThreatsAgreeWithTheFullSearch(@ForAll @IntRange(min = 4, max = 5) int line, @ForAll long seed) {
        Position position = Boards.crowded(Variant.custom(line + 2, line + 2, line), line + 2, 12 * line - 38, seed);
        new ThreatProver(position.variant())
                .solve(position, Budget.nodes(20_000))
                .ifPresent(value -> assertThat(new ExactSolver(1 << 19).solve(position, Budget.unlimited()))
                        .contains(value));
    }

    @Property(tries = 10, seed = "1")
    void winsInTwoAreFoundExactlyWhereOverlinesFail(
            @ForAll boolean renju, @ForAll @IntRange(min = 20, max = 35) int stones, @ForAll long seed) {
        Position position = Boards.crowded(renju ? Variant.RENJU : Variant.parse("standard-15"), 7, stones, seed);
        assertThat(new ThreatProver(position.variant()).winsWithin(position, position.toMove(), 2, Budget.unlimited()))
                .isEqualTo(BruteForce.wins(position, position.toMove(), 2));
    }

    @Test
    void evenACornerWinsThreeInARowOnALargeBoard() {
        assertThat(PROOFS.value(Boards.after("9x9x3 a1"), Budget.unlimited())).contains(Value.LOSS);
    }

    @Test
    void whiteWinsRenjuByForcingBlackOntoAForbiddenPoint() {
        String moves = " f8 i9 g8 j10 h6 k11 h7 a1 l12";
        assertThat(new PuzzleJudge(Variant.RENJU).shortestWin(Boards.after("renju" + moves), 2))
                .contains(2);
        assertThat(new PuzzleJudge(Variant.GOMOKU).shortestWin(Boards.after("freestyle-15" + moves), 2))
                .isEmpty();
    }

    @Test
    void aSearchThatRunsOutProvesNothingAndSpoilsNothing() {
        Position position = Position.empty(Variant.custom(5, 4, 4));
        Proofs proofs = new Proofs(1 << 19);
        assertThat(proofs.value(position, Budget.nodes(1))).isEmpty();
        assertThat(proofs.value(position, Budget.unlimited())).contains(Value.DRAW);
    }
}
